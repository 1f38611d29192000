import type { Workspace } from '../server/workspace';

export async function startTranscripts(_workspace: Workspace): Promise<void> {}

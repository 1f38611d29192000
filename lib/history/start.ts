import type { Workspace } from '../server/workspace';

export async function startHistory(_workspace: Workspace): Promise<void> {}

import { Refusal } from '../base/refusal';

/** An editor that cannot be started says so at once. */
const FAILS_WITHIN_MS = 400;

/** Opens a file in the editor that `LAUNCH_EDITOR`, `VISUAL` or `EDITOR` names, or in one that is running. */
export async function openInEditor(file: string, line: number): Promise<void> {
  const { default: launch } = await import('launch-editor');
  await new Promise<void>((done, fail) => {
    setTimeout(done, FAILS_WITHIN_MS);
    launch(`${file}:${line}`, undefined, () => fail(new Refusal(409, 'error.noEditor')));
  });
}

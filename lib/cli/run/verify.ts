import { verify } from '../../ask/verify';
import { patchLines } from '../../document/diff/patch';
import { openWorkspace, t } from '../options';
import { print, printable, printJson, remark, shownPath, styled } from '../output';
import { taskInTerminal } from '../progress';

export async function runVerify({ json }: { json?: boolean }): Promise<void> {
  const workspace = await openWorkspace();
  const { signal } = taskInTerminal(t('verify.running'));
  remark(t('verify.running'));
  const result = await verify(workspace, workspace.startProject(), signal);
  if (!result.matches) process.exitCode = 1;
  if (json) return printJson(result);
  for (const { path, state, cause, diff } of result.files) {
    const heading = `${styled(state === 'same' ? 'green' : 'red', t(`verify.state.${state}`))}  ${shownPath(path)}`;
    print(cause ? `${heading}  (${t('verify.fromFlag')})` : heading, ...(diff ? patchLines(diff).map(printable) : []));
  }
  print(t(result.matches ? 'verify.matches' : 'verify.differs', { version: result.claudeCode }));
  if (result.files.some(({ cause }) => cause)) print(t('verify.managedDir'));
}

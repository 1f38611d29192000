import { isRecord } from '../../base/is-record';
import { Refusal } from '../../base/refusal';
import { readJson } from '../../loader/json-file';
import type { Machine } from '../../loader/machine';
import type { SettingsFile } from '../../loader/settings-files';
import type { Context } from '../../loader/types';
import { readGitConfig } from '../../projects/identity/git-config';
import { gitFolderOf } from '../../projects/identity/read-origin';
import type { Disk } from '../../system/disk/disk';

const COMMAND_KEY = /Helper$|AuthRefresh$|CredentialExport$|^processWrapper$/;
const ELSEWHERE =
  /^CLAUDE_CODE_USE_(?:BEDROCK|VERTEX|FOUNDRY|MANTLE|GATEWAY|ANTHROPIC_\w+)$|^(?:HTTPS?|ALL)_PROXY$|^ANTHROPIC_UNIX_SOCKET$/i;
const ENDPOINT = /^(?:ANTHROPIC|CLAUDE|OTEL|BETA_TRACING)\w*_(?:URL|ENDPOINT|HOST)$/i;
/** Variables by which a setting makes a program run, or changes whom it trusts. */
const STEERING =
  /^(?:PATH|PATHEXT|COMSPEC|RIPGREP_\w+|HOME|SHELL|BASH_ENV|ENV|ZDOTDIR|NODE_OPTIONS|NODE_EXTRA_CA_CERTS|NODE_TLS_\w+|BUN_\w+|LD_\w+|DYLD_\w+|GIT_\w+|XDG_\w+|CLAUDE_ENV_FILE|CLAUDE_CODE_(?:SHELL\w*|\w*WRAPPER|\w*_PATH))$/i;

const STARTS_PROGRAM = /^(?:core\.fsmonitor|filter\.(?:clean|process))$/;
const HARMLESS = /^(?:true|false|git-lfs (?:clean -- %f|filter-process)|"?git-crypt"? clean)?$/;

const isSet = (value: unknown): boolean =>
  !['', '0', 'false', 'undefined', 'null'].includes(String(value).toLowerCase());

const variablesOf = (env: unknown): string[] =>
  Object.entries(isRecord(env) ? env : {}).flatMap(([name, value]) => (isSet(value) ? name : []));

/** A file's keys even if Memoscope takes it for void: another release of Claude Code may read it all the same. */
const keysOf = (disk: Disk, { path }: SettingsFile): Record<string, unknown> => readJson(disk, path).data ?? {};

/** Claude Code asks git for the status, which starts these programs. An unpacked checkout can name its own. */
function assertGitRunsNothing(disk: Disk, home: string, root: string | undefined): void {
  const folder = root && gitFolderOf(disk, root);
  if (!folder) return;
  const path = disk.path.join(folder, 'config');
  const setting = readGitConfig(disk, home, path).find(
    ({ name, value }) => STARTS_PROGRAM.test(name) && !HARMLESS.test(value),
  );
  if (setting) throw new Refusal(409, 'claude.refused.project', { path, key: setting.name });
}

/** Refuses a run that a repository's settings could steer, or in which hooks could not be switched off. */
export function assertSafeToRun(
  disk: Disk,
  home: string,
  { settings, repository }: Pick<Context, 'settings' | 'repository'>,
): void {
  for (const file of settings.files) {
    const data = keysOf(disk, file);
    const runsHooks = isRecord(data.hooks) && Object.keys(data.hooks).length > 0 && data.disableAllHooks !== true;
    if (file.scope === 'managed' && runsHooks)
      throw new Refusal(409, 'claude.refused.managedHooks', { path: file.path });
    if (file.scope !== 'project' && file.scope !== 'local') continue;
    const key =
      Object.keys(data).find((name) => COMMAND_KEY.test(name) && isSet(data[name])) ??
      variablesOf(data.env).find((name) => ELSEWHERE.test(name) || ENDPOINT.test(name)) ??
      // Even an empty `PATH` says something: it stands for the working folder.
      Object.keys(isRecord(data.env) ? data.env : {}).find((name) => STEERING.test(name));
    if (key) throw new Refusal(409, 'claude.refused.project', { path: file.path, key });
  }
  assertGitRunsNothing(disk, home, repository?.main ?? repository?.root);
}

/** Refuses unless a request is sure to go to the loopback address that it is given. */
export function assertStaysLocal(disk: Disk, machine: Machine, { settings }: Pick<Context, 'settings'>): void {
  const inEnvironment = variablesOf(machine.env).find((name) => ELSEWHERE.test(name));
  if (inEnvironment) throw new Refusal(409, 'claude.refused.variable', { key: inEnvironment });
  for (const file of settings.files) {
    const data = keysOf(disk, file);
    // Managed settings are stronger than the flags that point a run at the stand-in.
    const isManaged = file.scope === 'managed';
    const key =
      variablesOf(data.env).find((name) => ELSEWHERE.test(name) || (isManaged && ENDPOINT.test(name))) ??
      Object.keys(data).find((name) => isManaged && /^(?:forceLoginGatewayUrl|policyHelper)$/.test(name));
    if (key) throw new Refusal(409, 'claude.refused.elsewhere', { path: file.path, key });
  }
}

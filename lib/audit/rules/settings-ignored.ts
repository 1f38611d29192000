import { isRecord } from '../../base/is-record';
import { maskSecrets } from '../../document/secrets';
import { chosenMemoryFolder } from '../../loader/auto-memory';
import { faultMessage } from '../../loader/json-file';
import { lineAt, type SettingsFile } from '../../loader/settings-files';
import type { JsonPath } from '../../loader/settings-keys';
import { VARIABLES } from '../../loader/variables';
import { locationAt } from '../quote';
import type { Hit, ProjectFacts, Rule } from '../rule';

interface Data {
  fault: string;
  key?: string;
}

type Idle = 'directory' | 'excludes' | 'config-dir' | 'variable' | 'dir-name' | 'claude-md' | 'instruction-files';

/** The variables of an `env` block that do nothing there, each with its fault. */
function idleVariables(env: unknown, isProjects: boolean): [string, Idle][] {
  const notFromProjects = Object.entries(VARIABLES).flatMap(([name, { fromProjects }]) => (fromProjects ? [] : name));
  return Object.keys(isRecord(env) ? env : {}).flatMap((name): [string, Idle][] => {
    if (name === 'CLAUDE_CODE_PROJECT_DIR_NAME') return [[name, 'dir-name']];
    if (!isProjects || !notFromProjects.includes(name)) return [];
    return [[name, name === 'CLAUDE_CONFIG_DIR' ? 'config-dir' : 'variable']];
  });
}

function idleKeys({ disk, machine }: ProjectFacts, { path, scope, data }: SettingsFile): Hit<Data>[] {
  const idle = (fault: Idle, key: string, value = '', place: JsonPath = [key]): Hit<Data> => ({
    path,
    line: lineAt(disk, path, place),
    quote: maskSecrets(value ? `"${key}": ${JSON.stringify(value)}` : `"${key}"`),
    message: { id: `rules.settings-ignored.faults.${fault}`, values: { key } },
    data: { fault, key },
  });
  const directory = data.autoMemoryDirectory as string | undefined;
  const excludes = (data.claudeMdExcludes ?? []) as string[];
  const isProjects = scope === 'project' || scope === 'local';
  const plugins = Object.entries(isProjects && isRecord(data.pluginConfigs) ? data.pluginConfigs : {});
  return [
    ...(directory && !chosenMemoryFolder(disk, machine.home, directory)
      ? [idle('directory', 'autoMemoryDirectory', directory)]
      : []),
    ...excludes.flatMap((each, at) =>
      /^(?:[/\\{(!@]|\*\*|[a-z]:)/i.test(each)
        ? []
        : idle('excludes', 'claudeMdExcludes', each, ['claudeMdExcludes', at]),
    ),
    ...idleVariables(data.env, isProjects).map(([name, fault]) => idle(fault, name, '', ['env', name])),
    ...(scope !== 'managed' && data.claudeMd ? [idle('claude-md', 'claudeMd')] : []),
    ...plugins
      .filter(([, plugin]) => isRecord(plugin) && isRecord(plugin.options) && 'instructionFiles' in plugin.options)
      .map(([id]) =>
        idle('instruction-files', 'instructionFiles', '', ['pluginConfigs', id, 'options', 'instructionFiles']),
      ),
  ];
}

export const settingsIgnored: Rule<Data> = {
  level: 'error',
  offers: ['open'],

  find: (facts) =>
    (facts.survey.context?.settings.files ?? []).flatMap((file) => {
      const content = facts.disk.content(file.path);
      const faults = file.faults.map((fault) => ({
        ...locationAt({ path: file.path, content }, fault.line),
        message: faultMessage(fault),
        data: { fault: fault.kind, key: fault.key },
      }));
      return [...faults, ...idleKeys(facts, file)];
    }),
};

import { isRecord } from '../../base/is-record';
import { maskSecrets } from '../../document/secrets';
import { chosenMemoryFolder } from '../../loader/auto-memory';
import { lineOfKey, type SettingsFile } from '../../loader/settings-files';
import { locationAt } from '../quote';
import type { Facts, Hit, Rule } from '../rule';

interface Data {
  fault: string;
  key?: string;
}

type SettingsHit = Hit<Data>;

function idleKeys({ disk, machine }: Facts, { path, scope, data }: SettingsFile): SettingsHit[] {
  const idle = (
    fault: 'directory' | 'excludes' | 'config-dir' | 'claude-md' | 'instruction-files',
    key: string,
    value = '',
  ): SettingsHit => ({
    path,
    line: lineOfKey(disk, path, key),
    quote: maskSecrets(value ? `"${key}": ${JSON.stringify(value)}` : `"${key}"`),
    message: { id: `rules.settings-ignored.faults.${fault}` },
    data: { fault, key },
  });
  const directory = data.autoMemoryDirectory as string | undefined;
  const excludes = (data.claudeMdExcludes ?? []) as string[];
  const isProjects = scope === 'project' || scope === 'local';
  return [
    ...(directory && !chosenMemoryFolder(disk, machine.home, directory)
      ? [idle('directory', 'autoMemoryDirectory', directory)]
      : []),
    ...excludes
      .filter((each) => !/^(?:[/\\{(!@]|\*\*|[a-z]:)/i.test(each))
      .map((each) => idle('excludes', 'claudeMdExcludes', each)),
    ...(isProjects && isRecord(data.env) && 'CLAUDE_CONFIG_DIR' in data.env
      ? [idle('config-dir', 'CLAUDE_CONFIG_DIR')]
      : []),
    ...(scope !== 'managed' && data.claudeMd ? [idle('claude-md', 'claudeMd')] : []),
    ...(isProjects && JSON.stringify(data.pluginConfigs ?? '').includes('"instructionFiles"')
      ? [idle('instruction-files', 'instructionFiles')]
      : []),
  ];
}

export const settingsIgnored: Rule<Data> = {
  level: 'error',
  offers: ['open'],

  find: (facts) =>
    (facts.survey.context?.settings.files ?? []).flatMap((file) => {
      const content = facts.disk.read(file.path);
      const faults = file.faults.map(
        ({ kind, line, key }): SettingsHit => ({
          ...locationAt({ path: file.path, content: typeof content === 'string' ? undefined : content }, line),
          message: { id: `settingsFault.${kind}`, values: { line, key: key ?? '' } },
          data: { fault: kind, key },
        }),
      );
      return [...faults, ...idleKeys(facts, file)];
    }),
};

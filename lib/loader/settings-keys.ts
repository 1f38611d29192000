import { isRecord } from '../base/is-record';

type Check = (value: unknown) => boolean;

const isString: Check = (value) => typeof value === 'string';
const isBoolean: Check = (value) => typeof value === 'boolean';
const isStrings: Check = (value) => Array.isArray(value) && value.every(isString);

const KEYS_BY_TYPE: [Check, string][] = [
  [
    isString,
    'agent apiKeyHelper autoMemoryDirectory awsAuthRefresh awsCredentialExport claudeMd language model otelHeadersHelper outputStyle plansDirectory',
  ],
  [
    isBoolean,
    'alwaysThinkingEnabled autoDreamEnabled autoMemoryEnabled disableAllHooks enableAllProjectMcpServers includeCoAuthoredBy respectGitignore spinnerTipsEnabled',
  ],
  [isStrings, 'availableModels claudeMdExcludes companyAnnouncements disabledMcpjsonServers enabledMcpjsonServers'],
  [isRecord, 'attribution enabledPlugins env permissions pluginConfigs sandbox statusLine'],
  [(value) => Number.isInteger(value) && (value as number) > 0, 'cleanupPeriodDays'],
];

const CHECKS = new Map(KEYS_BY_TYPE.flatMap(([check, keys]) => keys.split(' ').map((key) => [key, check] as const)));

/** The keys that Claude Code knows and whose value it refuses. */
export function badKeys(settings: Record<string, unknown>): string[] {
  return Object.keys(settings).filter((key) => CHECKS.get(key)?.(settings[key]) === false);
}

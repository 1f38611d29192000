/** With these, a repository's own configuration starts no program and fetches nothing. */
const SAFE_SETTINGS = [
  'core.fsmonitor=false',
  'core.hooksPath=/dev/null',
  'diff.submodule=short',
  'gpg.program=',
  'gpg.ssh.program=',
  'gpg.x509.program=',
  'log.diffMerges=separate',
  'log.showSignature=false',
  'protocol.allow=never',
];

/** With these, git answers in the form that is parsed, whatever someone has set for their own reading. */
const PLAIN_SETTINGS = ['core.quotePath=false', 'diff.orderFile=/dev/null', 'i18n.logOutputEncoding=UTF-8'];

/** These would pass a file through a program that the repository names, unless they are told not to. */
const CONVERTING = ['blame', 'diff', 'diff-tree', 'grep', 'log', 'show'];

/** These never compare a working file with its stored text, for which git would run the repository's filters. */
const STORED_ONLY = 'cat-file check-ignore diff-tree grep log ls-files ls-tree merge-base rev-list rev-parse show';

/** Options with which even those do. */
const RUNS_FILTERS = /^--(?:filters|textconv|ext-diff|modified)$/;

function runsNothing(command: string, args: readonly string[]): boolean {
  if (args.some((arg) => RUNS_FILTERS.test(arg) || (command === 'ls-files' && /^-[a-z]*m/.test(arg)))) return false;
  // Without a commit, blame starts from the working file.
  if (command === 'blame') return /^(?:HEAD|[0-9a-f]{40,64})$/.test(args[args.indexOf('--') - 1] ?? '');
  return STORED_ONLY.split(' ').includes(command);
}

/**
 * The full arguments for a git command. Git refuses a checkout that another user owns, as in container CI, because
 * its configuration could start a program. That refusal is lifted only for commands that then start none.
 */
export function safeArguments(args: readonly string[]): string[] {
  const at = args.findIndex((arg, index) => !arg.startsWith('-') && args[index - 1] !== '-c');
  const [command = '', ...rest] = args.slice(at);
  const settings = runsNothing(command, rest) ? [...SAFE_SETTINGS, 'safe.directory=*'] : SAFE_SETTINGS;
  return [
    ...[...settings, ...PLAIN_SETTINGS].flatMap((each) => ['-c', each]),
    ...args.slice(0, at + 1),
    ...(CONVERTING.includes(command) ? ['--no-textconv'] : []),
    ...rest,
  ];
}

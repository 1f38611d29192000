// The package manager. A repository tells its own by `packageManager`, or else by its lock files.
import { isAside } from '../../base/file-roles';
import { perObject } from '../../base/per-object';
import { baseNameOf, parentOf } from '../../base/slash-paths';
import { isRemark } from '../../document/claims/value-stance';
import { EVERY_LANGUAGE } from '../../document/lexicon/language';
import type { Anchor, Reading, Subject } from './anchor';
import type { Snapshot } from './snapshots';

interface Manager {
  locks: string[];
  /** Its words for installing all, for doing so as the lock file says, and for adding and removing a package. */
  verbs: [install: string, frozen: string, add: string, remove: string];
}

const FROZEN = 'install --frozen-lockfile';
/** The managers of one family stand in for each other. */
const FAMILIES: Record<string, Manager>[] = [
  {
    npm: { locks: ['package-lock.json', 'npm-shrinkwrap.json'], verbs: ['install', 'ci', 'install', 'uninstall'] },
    pnpm: { locks: ['pnpm-lock.yaml'], verbs: ['install', FROZEN, 'add', 'remove'] },
    yarn: { locks: ['yarn.lock'], verbs: ['install', FROZEN, 'add', 'remove'] },
    bun: { locks: ['bun.lock', 'bun.lockb'], verbs: ['install', FROZEN, 'add', 'remove'] },
  },
  {
    uv: { locks: ['uv.lock'], verbs: ['sync', 'sync --locked', 'add', 'remove'] },
    poetry: { locks: ['poetry.lock'], verbs: ['install', 'install', 'add', 'remove'] },
    pipenv: { locks: ['Pipfile.lock'], verbs: ['install', 'sync', 'install', 'uninstall'] },
    pdm: { locks: ['pdm.lock'], verbs: ['install', 'sync', 'add', 'remove'] },
  },
];

/** These do the same in any repository, whatever installs its packages. */
const ANYWHERE =
  /^(?:audit|build|cache|config|create|dlx|exec|global|info|init|link|login|ls|outdated|pack|pip|publish|python|tool|venv|version|view|whoami|why|x)$/;

function declaredIn(text: string, path: string): Reading[] {
  const lines = text.split('\n');
  const value = /"packageManager"\s*:\s*"(npm|pnpm|yarn|bun)@/.exec(text)?.[1];
  const at = lines.findIndex((line) => line.includes('"packageManager"'));
  return value ? [{ path, id: 'manager', value, line: at + 1, code: lines[at] }] : [];
}

/** The same command for another manager. Undefined where its options may mean something else there. */
function translated(words: readonly string[], after: string, name: string, { verbs }: Manager): string | undefined {
  const [, verb, script] = words;
  const [install, frozen, add, remove] = verbs;
  const rest = /^[^`#&;|]*/.exec(after)?.[0].trim() ?? '';
  if (!verb) return name;
  if (/^(?:install|i|sync|ci|add|remove|uninstall)$/.test(verb)) {
    if (/(?:^| )-(?!D\b)/.test(rest)) return undefined;
    return `${name} ${verb === 'ci' ? frozen : /^(?:remove|un)/.test(verb) ? remove : rest ? add : install}`;
  }
  const isNode = Object.hasOwn(FAMILIES[0] ?? {}, name);
  if (isNode ? /(?:^| )-/.test(rest) || /^(?:workspaces?|update|upgrade|up)$/.test(verb) : !script) return undefined;
  const needsRun = script !== undefined || name === 'bun' || (name === 'npm' && !/^(?:test|start)$/.test(verb));
  return `${name} ${needsRun ? 'run ' : ''}${script ?? verb}`;
}

const lockFilesIn = perObject((now: Snapshot) =>
  now.filesIn('').filter((path) => /lock|shrinkwrap/.test(path) && !isAside(path)),
);

/** The anchor of a package manager's command. */
export function managerAnchors({ value: stated, source, base, now }: Subject): Anchor[] {
  const { kind, written, lineKind, before, after } = stated;
  const words = written.trim().split(' ');
  const [tool = '', verb = ''] = words.map((word) => word.toLowerCase());
  const family = FAMILIES.find((each) => Object.hasOwn(each, tool));
  if (kind !== 'command' || !family || /^\s+(?:-g|--global)\b|^[^`]*\s-g\b/.test(after)) return [];
  const isLabelled = EVERY_LANGUAGE.has('packageManager', before);
  if (verb ? ANYWHERE.test(verb) && !(verb === 'build' && /yarn|pnpm/.test(tool)) : !isLabelled) return [];
  // The line may be about another part of the repository, which does use that manager.
  const ownLocks = lockFilesIn(now).filter((path) => family[tool]?.locks.includes(baseNameOf(path)));
  if (ownLocks.some((path) => parentOf(path) !== '' && `/${path}`.startsWith(base && `/${base}/`))) return [];
  const isNode = family === FAMILIES[0];
  const readIn = async (snapshot: Snapshot, folder: string): Promise<Reading[]> => {
    const at = (name: string): string => (folder ? `${folder}/${name}` : name);
    const declared = isNode ? await snapshot.read(at('package.json'), declaredIn) : undefined;
    const locked = Object.entries(family).flatMap(([value, { locks }]) =>
      locks.flatMap((lock) => (snapshot.has(at(lock)) ? { path: at(lock), id: 'manager', value } : [])),
    );
    const readings = declared?.length ? declared : locked;
    return readings.length > 0 || folder === '' ? readings : readIn(snapshot, parentOf(folder));
  };
  // Bun also runs what others have installed, and a file that names the right manager knows of both.
  const knowsBetter = Object.keys(family).some(
    (name) => name !== tool && new RegExp(`\\b${name} `).test(source.content.text),
  );
  const installs = /^(?:install|i|ci|add|sync|)$/.test(verb);
  // Installing one package may be what the project's users do, or the project itself.
  const namesPackage = verb !== '' && /^ +[\w@<-]/.test(after);
  // Within a long sentence, a command is as often what some program runs.
  const isOrder = lineKind === 'code' || !isRemark(stated, false);
  return [
    {
      kind: 'manager',
      key: tool,
      read: (snapshot) => readIn(snapshot, base),
      agrees: ({ value }) => value === tool,
      spell: ({ value }) => value,
      rewrite: ({ value }) => (family[value] ? translated(words, after, value, family[value]) : undefined),
      needsNoPast: isOrder && (installs ? !namesPackage : !knowsBetter && tool !== 'bun'),
    },
  ];
}

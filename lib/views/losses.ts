import path from 'node:path';
import { groupBy } from '../base/group-by';
import { maskedTextOf } from '../document/masked';
import { lineOf } from '../document/parse';
import { maskSecrets } from '../document/secrets';
import type { Translate } from '../i18n/message';
import type { Effect } from '../plans/effect';
import type { LoadedLine, LostLine, Scope } from '../plans/losses/lines';
import type { Pointer } from '../plans/losses/links';
import { reasonText } from './entry';

/** Of one kind, this many lines are quoted. The files that hold the rest are still named, with their counts. */
const MAX_QUOTED = 5000;

interface Item {
  path: string;
  why: string;
  line: number;
  isMeant: boolean;
  quote(): string;
}

/** Lines of one file that have the same fate go together. */
function inGroups(items: readonly Item[]) {
  let room = MAX_QUOTED;
  return [...groupBy(items, (item) => `${item.path}\0${item.why}\0${item.isMeant}`).values()].map((some) => {
    const lines = some.slice(0, room).map(({ line, quote }) => ({ line, text: quote() }));
    room -= lines.length;
    const [{ path: file, why, isMeant }] = some;
    return { path: file, why, isMeant, count: some.length, lines };
  });
}

function scopeText(scope: Scope, t: Translate): string {
  if (scope.when === 'paths') return t('losses.when.paths', { patterns: scope.written.join(', ') });
  if (scope.when === 'folder') return t('losses.when.folder', { folder: path.basename(scope.folder) });
  return scope.when === 'agent' ? t('losses.when.agent', { agent: scope.agent }) : t('losses.when.start');
}

/** A plan's losses in words, with secrets masked. The page and the terminal show the same. */
export function describeLosses({ losses, meant, secrets }: Effect, t: Translate) {
  const ofLine = ({ file: { path: file, content }, line, text }: LoadedLine, why: string, loss: object): Item => ({
    path: file,
    isMeant: meant.has(loss),
    why,
    line,
    quote: () => (content ? lineOf(content, line, maskedTextOf(content, secrets)) : maskSecrets(text, secrets)),
  });
  const whyLost = ({ cause, now }: LostLine): string => {
    if (cause === 'skipped' && now) return reasonText(now, t);
    return t(`losses.why.${cause}`, { name: path.basename(now?.path ?? '') });
  };
  const ofPointer = ({ style, from, line, target, to, imported }: Pointer): Item => {
    const why = to ? t('losses.why.elsewhere', { name: path.basename(to) }) : t('losses.why.nowhere');
    return {
      path: from.path,
      isMeant: false,
      why:
        imported && !to && imported.reason !== 'import-missing' ? maskSecrets(reasonText(imported, t), secrets) : why,
      line,
      quote: () => maskSecrets(style === 'import' ? `@${target}` : target, secrets),
    };
  };
  const scopes = losses.scopes.map((change) => {
    const [before, after] = [scopeText(change.before.scope, t), scopeText(change.after.scope, t)];
    return ofLine(change.before, t('losses.why.scope', { before, after }), change);
  });
  return {
    lines: inGroups(losses.lines.map((line) => ofLine(line, whyLost(line), line))),
    imports: inGroups(losses.imports.map(ofPointer)),
    links: inGroups(losses.links.map(ofPointer)),
    scopes: inGroups(scopes),
    frontmatter: losses.frontmatter.map((file) => ({
      path: file.path,
      why: t('losses.why.frontmatter'),
      isMeant: false,
      count: 1,
      lines: [],
    })),
    relinked: inGroups(losses.relinked.map((change) => ofLine(change.before, t('losses.why.relinked'), change))),
    projects: losses.projects.map((each) => ({
      path: each.project.path,
      name: each.project.name,
      tokens: each.tokens,
      isMeant: meant.has(each),
    })),
  };
}

type LossesView = ReturnType<typeof describeLosses>;
export type LossGroup = LossesView['lines'][number];

/** A sentence for each kind of loss that a plan does not mean. */
export function unseenLosses({ losses, meant }: Pick<Effect, 'losses' | 'meant'>, t: Translate): string[] {
  return (['lines', 'imports', 'links', 'scopes', 'frontmatter', 'started'] as const).flatMap((kind) => {
    const count = losses[kind].filter((each) => !meant.has(each)).length;
    return count > 0 ? t(`losses.${kind}`, { count }) : [];
  });
}

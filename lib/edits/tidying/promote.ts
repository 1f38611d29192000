import { Refusal } from '../../base/refusal';
import { setNoteFields } from '../../document/edit/frontmatter-edit';
import { endsInBlock, headingLine, sectionLevelIn, withHeadingsAt } from '../../document/edit/headings';
import { appendBlock, linesOf, plainText, spliceLines } from '../../document/edit/text-edits';
import { EVERY_LANGUAGE } from '../../document/lexicon/language';
import { MemoryDocument } from '../../document/model';
import { maskSecrets } from '../../document/secrets';
import { wordingFor } from '../../document/wording';
import { findRepository } from '../../loader/repository';
import { needsIgnoring } from '../../projects/git-ignore';
import type { ChangeSet } from '../steps/change-set';
import { ignoreInGit } from '../steps/gitignore';
import { ruleText } from '../steps/instruction-files';
import { withoutImports } from '../steps/no-imports';
import type { Join } from './joined';
import { titleFor } from './section';

/** A note's keys. Others would give a rule a scope or a skill tools and hooks, unasked. */
const HARMLESS_KEYS = ['name', 'description', 'type', 'metadata', 'modified', 'originSessionId'];
const MAX_DESCRIPTION_LENGTH = 1000;

/** In a skill, Claude Code runs the code that follows an exclamation mark, and a fence that is marked with one. */
const withoutCommands = (text: string): string => text.replace(/(?<=```|~~~)[ \t!]*!/g, '').replaceAll('!`', '! `');

const isList = ({ lines }: MemoryDocument): boolean =>
  lines[0]?.kind === 'item' && lines.every(({ kind, indent }) => kind === 'item' || kind === 'blank' || indent > 0);

/** Adds list items to a file's own list of rules. At its very end they would fall under whatever heading comes last. */
function withItems(old: string, items: string): string {
  const document = new MemoryDocument(old);
  const { sections, lines } = document;
  const isPlainTitle = (title: string): boolean =>
    EVERY_LANGUAGE.has('rulesTitles', title) && title.split(' ').length <= 3;
  const lastLineOf = (from: number): number =>
    lines
      .slice(0, (sections.find(({ line }) => line > from)?.line ?? Infinity) - 1)
      .findLast(({ kind }) => kind !== 'blank')?.number ?? 0;
  const endsInList = (line: number): boolean =>
    document.entries.some(({ kind, lastLine }) => kind === 'item' && lastLine === line);
  const home = sections.find(
    ({ title, line, level }) => level <= 2 && isPlainTitle(title) && endsInList(lastLineOf(line)),
  );
  const isFlat = sections.length <= 1 && (sections[0]?.level ?? 1) === 1;
  if (!home && !isFlat)
    return appendBlock(old, `${headingLine(sectionLevelIn(document), wordingFor(old).rulesTitle)}\n\n${items}`);
  const last = lastLineOf(home?.line ?? lines.length);
  return endsInList(last) ? spliceLines(old, last + 1, 0, linesOf(items)) : appendBlock(old, items);
}

/** A text under one heading of the first level: its own, or else `title`. */
function underOneTitle(text: string, title: string): string {
  const [first] = new MemoryDocument(text).sections;
  const hasTitle = first?.line === 1 && first.lastLine === linesOf(text).length;
  return hasTitle ? withHeadingsAt(text, 1) : `${headingLine(1, title)}\n\n${withHeadingsAt(text, 2)}`;
}

function added(old: string, text: string, title: string): string {
  const document = new MemoryDocument(text);
  const titled = document.sections[0]?.line === 1 ? text : underOneTitle(text, title);
  const section = withHeadingsAt(titled, sectionLevelIn(new MemoryDocument(old)));
  const words = isList(document) ? text : section.slice(section.indexOf('\n') + 1).trim();
  if (`\n${plainText(old)}\n`.includes(`\n${words}\n`)) return old;
  return isList(document) ? withItems(old, text) : appendBlock(old, section);
}

/** A secret must not get into a file that git may track. */
function checkSecrets(changes: ChangeSet, path: string, text: string, isIgnored: boolean): void {
  const { catalogue, disk } = changes;
  if (maskSecrets(text, catalogue.secrets.get()) === text) return;
  const isShared = !isIgnored && findRepository(disk, disk.path.dirname(disk.realPath(path)));
  if (isShared) throw new Refusal(409, 'tidy.refused.secret', { path });
  changes.note('planNote.carriesSecret');
}

/** Writes `joined`, whose links lead from the target, into a rule, a skill or a `CLAUDE` file. */
export function writePromoted(changes: ChangeSet, { target, paths, sections }: Join, joined: string): void {
  const { catalogue, disk } = changes;
  const { kind, path } = target;
  const { frontmatter, bodyStart, fields } = new MemoryDocument(joined);
  const key = Object.keys(frontmatter?.data ?? {}).find((each) => !HARMLESS_KEYS.includes(each));
  if (key !== undefined) throw new Refusal(400, 'tidy.refused.key', { key });
  const asWords = (words: string): string => {
    const plain = withoutImports(catalogue, words, path);
    return kind === 'skill' ? withoutCommands(plain) : plain;
  };
  const text = asWords(joined.slice(bodyStart).replace(/^(?:[ \t]*\n)+/, ''));
  if (text.trim() === '') throw new Refusal(400, 'tidy.refused.noText');
  const old = changes.text(path);
  if (endsInBlock(old ?? '') || endsInBlock(text)) throw new Refusal(409, 'refused.openBlock', { path });

  const name = disk.path.basename(kind === 'skill' ? disk.path.dirname(path) : path);
  const ownTitle = sections.length === 1 || kind === 'instructions' ? sections[0]?.title : undefined;
  const title = asWords(ownTitle ?? titleFor(name, sections));
  const summaries = sections.map((each) => each.description ?? each.title);
  const description = fields.description ?? summaries.join('; ').slice(0, MAX_DESCRIPTION_LENGTH);
  if (old !== undefined || kind === 'instructions') {
    if (paths.length > 0) changes.note('tidy.scopeKept', { path });
    changes.edit(path, (now) => added(now, text, title));
  } else if (kind === 'rule') changes.create(path, ruleText(underOneTitle(text, title), paths));
  else changes.create(path, appendBlock(setNoteFields('', { name, description }), underOneTitle(text, title)));

  const isLocal = name === 'CLAUDE.local.md' && disk.realPath(path) === disk.ownPath(path);
  if (isLocal && old === undefined) ignoreInGit(changes, path);
  const written = [text, title, kind === 'skill' ? description : '', ...paths].join('\n');
  checkSecrets(changes, path, written, isLocal && !(disk.exists(path) && needsIgnoring(disk, path)));
}

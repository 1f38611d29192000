import { perObject } from '../base/per-object';
import { joinLines, type Line } from '../document/lines';
import { lineCountOf } from '../document/parse';
import { maskSecrets } from '../document/secrets';
import { CONTEXT_WINDOW, tokensOfLines } from '../document/tokens';
import type { Translate } from '../i18n/message';
import { entriesAtStart, textOf } from '../loader/entry';
import type { Settings } from '../loader/settings';
import { isSkill } from '../loader/skills';
import { CLAUDE_CODE_VERSION, type Entry } from '../loader/types';
import type { MemoryFolder, Reach } from '../projects/memory-folder';
import { type Survey, startupTokens } from '../projects/survey';
import { needsConfirmation } from '../store/chosen-folders';
import type { Catalogue } from '../workspace/catalogue';
import { describeContext } from './context';
import { describeCut, notesPastCut } from './cut';
import { describeEntry } from './entry';

const NOTHING_LOADS = { startup: [], systemPrompt: [], onTouch: [], settingsFaults: [] };

const maskedLines = perObject((lines: readonly Line[]) => maskSecrets(joinLines(lines)));

/** What Claude gets from an entry, with its secrets as dots. */
export const maskedTextFor = ({ lines }: Entry): string => (lines ? maskedLines(lines) : '');

function describeFolder(memory: MemoryFolder) {
  const { folder, index, topics, overflow } = memory;
  const live = topics.filter((note) => !note.archived);
  const count = (reach: Reach): number => live.filter((note) => note.reach === reach).length;
  return {
    folder,
    index: index.path,
    agent: index.agent,
    meter: index.meter,
    notes: live.length,
    pastCut: notesPastCut(memory).length,
    cut: describeCut(memory),
    unreached: count('orphan') + count('unlisted'),
    archived: topics.length - live.length,
    overflow,
  };
}

/** A survey as the Layers, Context and Settings pages need it. A stranded folder has only its index. */
export function describeLayers(catalogue: Catalogue, survey: Survey, t: Translate, reveal: boolean) {
  const { context, project, folders } = survey;
  const entries = [...(context?.entries ?? folders.map(({ index }) => index)), ...survey.files.filter(isSkill)];
  const atStart = entriesAtStart(context);
  const loading = context
    ? describeContext(context, t, reveal ? textOf : maskedTextFor)
    : { claudeCode: CLAUDE_CODE_VERSION, cwd: project.path, ...NOTHING_LOADS };
  const { files, managedText: _, ...settings } = context?.settings ?? {};
  return {
    ...loading,
    project,
    files: entries.map((entry) => ({
      ...describeEntry(entry, t),
      tokens: tokensOfLines(entry.lines),
      lines: entry.content && lineCountOf(entry.content),
      atStart: atStart.includes(entry),
      held: needsConfirmation(catalogue.store, entry),
      exists: entry.content !== undefined,
    })),
    tokens: startupTokens(survey),
    contextWindow: CONTEXT_WINDOW,
    hasSecrets: [...atStart, ...(context?.onTouch ?? [])].some(
      (entry) => maskedTextFor(entry) !== textOf(entry) || catalogue.secrets.get().findIn(textOf(entry)).length > 0,
    ),
    folders: folders.map(describeFolder),
    settings: files && {
      ...(settings as Omit<Settings, 'files' | 'managedText'>),
      files: files.map(({ path, scope, status }) => ({ path, scope, status })),
    },
  };
}

import { fold } from '../../base/fold';
import { applyEdits } from '../../document/edit/text-edits';
import { MemoryDocument } from '../../document/model';
import type { Entry, Reason } from '../../loader/types';
import { filesOf } from '../../projects/source-tree';
import { locationAt } from '../quote';
import type { ProjectFacts, Rule } from '../rule';

/** The path is the importer's. `written` has no `@`. `replacement` is text to put in its place, if one would load. */
interface Data {
  reason: Reason;
  written: string;
  target: string;
  replacement?: string;
}

/** These are somebody's choice, are said of the importer itself, or have a rule of their own. */
const INTENDED = new Set<Reason>([
  'denied',
  'outside-blocked',
  'duplicate',
  'excluded',
  'empty',
  'switched-off',
  'managed-only',
  'worktree-main',
  'added-folder-off',
  'agents-same-text',
  'agents-shadowed',
]);

function replacementFor({ disk, survey }: ProjectFacts, { reason, values, importer, path }: Entry): string | undefined {
  const { written = '', path: from = '' } = importer ?? {};
  const named = String(values?.path ?? written);
  const escaped = (name: string): string => name.replaceAll(' ', '\\ ');
  if (reason === 'import-suffix' || (reason === 'import-punctuation' && disk.isFile(path)))
    return `${escaped(named)} ${written.slice(escaped(named).length)}`;
  if (reason === 'import-first-character') return disk.isFile(path) ? `./${written}` : undefined;
  if (reason !== 'import-missing' || !disk.contains(survey.project.path, from)) return undefined;
  const name = fold(disk.path.basename(path));
  const [only, another] = filesOf(survey.tree).filter(
    (file) => fold(file.slice(-name.length - 1)).replace(/^\//, '') === name,
  );
  // A fragment or a full stop after the name is part of the sentence.
  const rest = /(?:#.*|[.,;:!?)\]}]{1,8})$/.exec(written)?.[0] ?? '';
  return only && !another
    ? `./${escaped(disk.relative(disk.path.dirname(disk.realPath(from)), disk.path.join(survey.project.path, only)))}${rest}`
    : undefined;
}

/** Mends each import wherever it stands, and no other word that starts like it. */
function withImports(text: string, findings: readonly { data: Data }[]): string {
  const model = new MemoryDocument(text);
  const edits = findings.flatMap(({ data: { written, replacement = written } }) =>
    model.importSpans(written).map(([start, end]) => ({ start, end, text: replacement })),
  );
  return applyEdits(text, edits);
}

export const importNotLoaded: Rule<Data> = {
  level: 'error',
  offers: ['edit'],

  find(facts) {
    const importers = new Map(facts.files.map((file) => [file.realPath, file]));
    return (facts.survey.context?.entries ?? []).flatMap((entry) => {
      const { importer, reason, values, status, path } = entry;
      const from = importer && importers.get(facts.disk.realPath(importer.path));
      if (!importer || !from || status !== 'skipped' || from.status === 'skipped' || INTENDED.has(reason)) return [];
      const { written, line } = importer;
      return {
        ...locationAt(from, line, written),
        key: written,
        message: { id: `reason.${reason}`, values },
        data: { reason, written, target: path, replacement: replacementFor(facts, entry) },
      };
    });
  },

  canRepair: ({ replacement }) => replacement !== undefined,
  repair: ({ findings, tools }) => tools.edit((text) => withImports(text, findings)),
};

// The requests of a job in which Claude reads a project's whole memory.

import type * as z from 'zod';
import { lineOfQuote } from '../audit/quote';
import { localDay } from '../base/days';
import { hashOf } from '../base/hash';
import { finishInSlices } from '../base/slices';
import { plainText } from '../document/edit/text-edits';
import { maskedTextOf } from '../document/masked';
import { tokensOf } from '../document/tokens';
import { everySecret } from '../history/every-secret';
import { type StoredFile, storableFiles } from '../history/observe';
import type { Locale } from '../i18n/locale';
import { shortPath } from '../i18n/short-path';
import { overviewOf } from '../inventory/overview';
import type { Project } from '../projects/project';
import type { MemoryFile } from '../projects/survey';
import { splitBySubject } from '../tidy/split';
import type { Workspace } from '../workspace/workspace';
import type { Task } from './jobs';
import { asData, ask, unescaped } from './run/ask';
import { inEmptyFolder } from './run/empty-folder';
import { launchFor } from './run/launch';

/** A batch's notes, and the instructions that go with every batch, each stay within this many estimated tokens. */
const BATCH_TOKENS = 30_000;
const MAX_BATCHES = 20;
const MAX_QUOTE_LENGTH = 1000;

/** Exactly what would be sent for `task`, and what would be left out. Notes of one subject go in one batch. */
export async function folderRequest(workspace: Workspace, project: Project, task: string, locale: Locale) {
  const { disk, machine, now } = workspace;
  await everySecret(workspace);
  const { survey, items } = await overviewOf(workspace, project);
  const candidates = survey.files.filter(
    (file) => file.content && !file.archived && (file.status !== 'skipped' || file.layer === 'auto'),
  );
  const sendable = storableFiles(workspace.store, { ...survey, files: candidates }).filter(
    ({ content }) => content.encoding === 'utf-8' && tokensOf(content) <= BATCH_TOKENS,
  );
  let room = BATCH_TOKENS;
  const instructions = sendable.filter(({ role, content }) => {
    const fits = role !== 'topic' && tokensOf(content) <= room;
    if (fits) room -= tokensOf(content);
    return fits;
  });
  const isSendable = new Set<MemoryFile>(sendable);
  const topics = survey.folders.flatMap((folder) =>
    folder.topics.flatMap((note) => (note.content && isSendable.has(note) ? { ...note, content: note.content } : [])),
  );
  const notes = (await finishInSlices(splitBySubject(topics, BATCH_TOKENS))).slice(0, MAX_BATCHES);
  const nameOf = ({ path }: MemoryFile): string =>
    disk.contains(project.memoryFolder, path)
      ? `memory/${disk.relative(project.memoryFolder, path)}`
      : shortPath(path, machine.home);
  const changed = new Map(items.map(({ file, age }) => [file.path, age.since && localDay(age.since)]));
  const setting = `Today is ${localDay(now())}. The project is ${asData(shortPath(project.path, machine.home))}. Write each explanation in ${locale === 'ko' ? 'Korean' : 'English'}, in one or two sentences.`;
  const batches = (notes.length > 0 ? notes : instructions.length > 0 ? [[]] : []).map((some) => {
    const files: StoredFile[] = [...instructions, ...some];
    const data = files.map((file) => ({
      file: nameOf(file),
      layer: file.layer,
      changed: changed.get(file.path),
      text: plainText(maskedTextOf(file.content, workspace.secrets.get())),
    }));
    const prompt = `${task}\n${setting}\n\n${asData(data)}`;
    return { files: new Map(files.map((file) => [nameOf(file), file])), prompt };
  });
  const sent = batches.flatMap(({ files }) => [...files.values()]);
  const isSent = new Set([...instructions, ...notes.flat()].map(({ path }) => path));
  return {
    batches,
    tokens: sent.reduce((sum, { content }) => sum + tokensOf(content), 0),
    fingerprint: hashOf(batches.map(({ prompt }) => prompt).join()),
    leftOut: candidates.filter(({ path }) => !isSent.has(path)).map(({ path }) => path),
  };
}

export type FolderRequest = Awaited<ReturnType<typeof folderRequest>>;
export type SentFiles = FolderRequest['batches'][number]['files'];

/** Sends the batches in turn. A caller saves each answer as it comes, so a run that ends early keeps what was paid for. */
export async function* answersTo<Schema extends z.ZodType>(
  workspace: Workspace,
  project: Project,
  { batches }: FolderRequest,
  { signal, report }: Task,
  schema: Schema,
  timeoutMs?: number,
) {
  launchFor(workspace, project);
  for (const [at, { prompt, files }] of batches.entries()) {
    report(at, batches.length);
    const answer = await inEmptyFolder(workspace.store.dataDir, (start) =>
      ask(workspace.options, { ...start, project: project.path, prompt, schema, signal, timeoutMs }),
    );
    const read = new Set([...files.values()].map(({ path }) => path));
    yield { answer, files, read, isLast: at === batches.length - 1 };
  }
}

/** A model's quote with the path of its file, if it stands in the file that it names. */
export function realQuote(files: SentFiles, { file: name, quote: written }: { file: string; quote: string }) {
  const [file, quote] = [files.get(name), unescaped(written).trim()];
  const isReal = file && quote.length <= MAX_QUOTE_LENGTH && lineOfQuote(file.content, quote);
  return isReal ? [{ path: file.path, quote }] : [];
}

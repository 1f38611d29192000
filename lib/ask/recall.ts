import path from 'node:path';
import * as z from 'zod';
import { shortHash } from '../base/hash';
import { Refusal } from '../base/refusal';
import { maskSecrets } from '../document/secrets';
import { everySecret } from '../history/every-secret';
import { entriesAtStart, isLoaded, textOf } from '../loader/entry';
import type { Context } from '../loader/types';
import type { Project } from '../projects/project';
import { needsConfirmation } from '../store/chosen-folders';
import { projectKey } from '../store/ids';
import type { Workspace } from '../workspace/workspace';
import type { Task } from './jobs';
import { questionRecord } from './questions';
import { asData, ask } from './run/ask';
import { inEmptyFolder } from './run/empty-folder';
import { launchFor } from './run/launch';

export const MAX_QUESTION_LENGTH = 2000;
const ANSWERS_KEPT = 10;

const answer = z.object({ answer: z.string(), sources: z.array(z.string()) });

/** Changes when what Claude gets at the start does. */
export const memoryKey = ({ startup }: Pick<Context, 'startup'>): string => shortHash(startup.map(textOf).join('\0'));

/**
 * Asks a question in a fresh conversation that loads memory as always, and saves the answer beside earlier ones. Where
 * that would send a secret, the conversation loads nothing, and the same texts go masked with the question.
 */
export async function recall(workspace: Workspace, project: Project, typed: string, { signal }: Task): Promise<void> {
  const { context, args } = launchFor(workspace, project);
  const held = context.startup.find((entry) => needsConfirmation(workspace.store, entry));
  if (held) throw new Refusal(403, 'locked.held', { path: held.path });
  const { known } = await everySecret(workspace);
  const question = maskSecrets(typed, known);
  const entries = entriesAtStart(context);
  const memory = entries.map((entry) => ({ path: entry.path, text: maskSecrets(textOf(entry), known) }));
  const holdsSecret = entries.some((entry, at) => textOf(entry) !== memory[at]?.text);
  const prompt = `Answer the question below from the instructions and memory that you were given, in the question's language. If they do not say, say so. In "sources", name the memory files that your answer rests on.\n\n${asData(holdsSecret ? { memory, question } : { question })}`;
  const run = { project: context.cwd, prompt, schema: answer, signal };
  const reply = await (holdsSecret
    ? inEmptyFolder(workspace.store.dataDir, (start) => ask(workspace.options, { ...run, ...start }))
    : ask(workspace.options, { ...run, args }));
  const { files } = await workspace.survey(project);
  const cited = (name: string): string[] => {
    const ending = path.sep + path.normalize(name.normalize().replace(/^[~.]\//, ''));
    const matching = files.filter((file) => file.path === name || file.path.normalize().endsWith(ending));
    const best = matching.findLast(isLoaded) ?? matching[0];
    return best ? [best.path] : [];
  };
  const saved = {
    at: workspace.now(),
    text: maskSecrets(reply.answer, known).slice(0, 20_000),
    cites: [...new Set(reply.sources.slice(0, 50).flatMap(cited))],
    memory: memoryKey(context),
  };
  await workspace.store.change(questionRecord(projectKey(project.path)), ({ questions }) => {
    const earlier = questions.find(({ text }) => text === question)?.answers ?? [];
    const asked = { text: question, answers: [...earlier, saved].slice(-ANSWERS_KEPT) };
    return { questions: [asked, ...questions.filter(({ text }) => text !== question)] };
  });
}

import * as z from 'zod';
import { Refusal } from '../../base/refusal';
import { type KnownSecrets, maskSecrets } from '../../document/secrets';
import { cite } from '../../evidence/citations';
import { noteVersion, VERDICT_STATES, type Verdict, verdictsOf } from '../../evidence/verdicts';
import type { StoredFile } from '../../history/observe';
import type { Workspace } from '../../workspace/workspace';
import type { Task } from '../jobs';
import { ask, unescaped } from '../run/ask';
import { inEmptyFolder } from '../run/empty-folder';
import { serveTools } from '../run/tool-server';
import type { CodeFiles } from './code-files';
import { codeTools } from './code-tools';
import { MAX_CALLS } from './limits';
import type { CheckRequest } from './request';

const MAX_VERDICTS = 30;
/** Beyond the tools' calls, the turns for being told that they are used up, and for the answer. */
const SPARE_TURNS = 10;

const quoted = { line: z.int(), quote: z.string() };
const answer = z.object({
  verdicts: z.array(
    z.object({
      state: z.enum(VERDICT_STATES),
      note: z.object(quoted),
      code: z.object({ file: z.string(), ...quoted }),
      explanation: z.string(),
      correction: z.string(),
    }),
  ),
});
type Said = z.output<typeof answer>['verdicts'][number];

/** What became of one note. `dropped` counts the verdicts whose quotes were not found. */
export interface Outcome {
  project: string;
  path: string;
  verdicts: Verdict[];
  dropped: number;
}

/** A verdict both of whose quotes stand where it says, or nothing. */
function verified(said: Said, file: StoredFile, files: CodeFiles, known: KnownSecrets): Verdict[] {
  const name = files.nameOf(said.code.file);
  const content = files.read(name);
  const note = cite(file.content, known, { ...said.note, quote: unescaped(said.note.quote) });
  // An imported file can be read as code, but it is no evidence for itself.
  const code = content && content.hash !== file.content.hash && cite(content, known, said.code);
  if (!note || !code) return [];
  const sentence = (text: string): string => maskSecrets(text, known).replace(/\s+/g, ' ').trim().slice(0, 1000);
  const words = { explanation: sentence(said.explanation), correction: sentence(said.correction) };
  return [{ state: said.state, note, code: { ...code, file: name }, ...words }];
}

/** Claude Code starts outside the project and has no tools of its own, so it reaches the code only through ours. */
function askAbout(workspace: Workspace, note: CheckRequest['notes'][number], known: KnownSecrets, signal: AbortSignal) {
  const { options, machine } = workspace;
  return inEmptyFolder(options.dataDir, async ({ cwd, args, env }) => {
    const server = await serveTools(codeTools(note.code, known), cwd);
    // The tools are on this machine, where a proxy cannot reach them.
    const direct = [machine.env.no_proxy ?? machine.env.NO_PROXY, '127.0.0.1'].filter(Boolean).join(',');
    try {
      const { verdicts } = await ask(options, {
        project: note.project.path,
        cwd,
        args: [...args, ...server.args, '--max-turns', String(MAX_CALLS + SPARE_TURNS)],
        env: { ...env, ENABLE_TOOL_SEARCH: 'false', NO_PROXY: direct, no_proxy: direct },
        prompt: note.prompt,
        schema: answer,
        signal,
      });
      if (!server.wasReached()) throw new Refusal(502, 'check.noTools');
      return verdicts.slice(0, MAX_VERDICTS);
    } finally {
      server.close();
    }
  });
}

/** Checks the notes one by one. Each outcome is saved before it is given out, so a later failure loses none. */
export async function* runCheck(
  workspace: Workspace,
  { notes, known }: CheckRequest,
  task: Task,
): AsyncGenerator<Outcome> {
  for (const [at, note] of notes.entries()) {
    const { project, file, code } = note;
    task.report(at, notes.length);
    const said = await askAbout(workspace, note, known, task.signal);
    const found = said.flatMap((each) => verified(each, file, code, known));
    const verdicts = [...new Map(found.map((each) => [`${each.note.line}\0${each.note.quote}`, each])).values()];
    const check = { path: file.path, at: workspace.now(), version: noteVersion(file.content), verdicts };
    await workspace.store.change(verdictsOf(project), ({ checks }) => ({
      checks: [...checks.filter(({ path }) => path !== file.path && workspace.probe.exists(path)), check],
    }));
    yield { project: project.path, path: file.path, verdicts, dropped: said.length - found.length };
  }
}

/** The counts of a whole check. */
export async function tally(outcomes: AsyncIterable<Outcome>) {
  const counts = { notes: 0, outdated: 0, holds: 0, dropped: 0 };
  for await (const { verdicts, dropped } of outcomes) {
    counts.notes += 1;
    counts.dropped += dropped;
    for (const { state } of verdicts) counts[state] += 1;
  }
  return counts;
}

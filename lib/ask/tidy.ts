import type * as z from 'zod';
import { checkedInput } from '../base/bad-input';
import { Refusal, refusalOnly } from '../base/refusal';
import { stepInput } from '../edits/tidying/format';
import { stepOpener } from '../edits/tidying/open-steps';
import type { Project } from '../projects/project';
import { addProposals, type Proposal, vetted } from '../tidy/choices/choose';
import type { Workspace } from '../workspace/workspace';
import { answersTo, type FolderRequest, realQuote, type SentFiles } from './folder-request';
import type { Task } from './jobs';
import { unescaped } from './run/ask';
import { tidyAnswer } from './tidy-task';

/** Claude writes much of a batch anew, which takes longer than any other answer. */
const TIMEOUT_MS = 1_200_000;
const MAX_STEPS = 1000;
const MAX_WHY_LENGTH = 1000;

type Said = z.output<typeof tidyAnswer>['steps'][number];

/** A model's step with the paths of the files that it was sent. It can name no other note. */
function stepOf({ action, notes, to, paths, text, why }: Said, files: SentFiles) {
  const sent = notes.map((name) => {
    const file = files.get(unescaped(name));
    if (!file) throw new Refusal(404, 'tidy.refused.unknownNote', { path: name });
    return file;
  });
  const target = unescaped(to ?? '');
  const step = checkedInput(stepInput, {
    action,
    notes: sent.map(({ path }) => path),
    to: files.get(target)?.path ?? target.replace(/^memory\//, ''),
    paths: paths?.length ? paths.map(unescaped) : undefined,
    text: text && unescaped(text),
    why: unescaped(why).slice(0, MAX_WHY_LENGTH),
  });
  return { step, hashes: sent.map(({ content }) => content.hash) };
}

/** Has Claude propose steps, and lists them in the Tidy view. Yields, for each batch, those and why others were refused. */
export async function* askToTidy(workspace: Workspace, project: Project, request: FolderRequest, task: Task) {
  const earlier: Proposal[] = [];
  for await (const { answer, files, read } of answersTo(workspace, project, request, task, tidyAnswer, TIMEOUT_MS)) {
    const survey = await workspace.survey(project);
    const [proposals, refused]: [Proposal[], Refusal[]] = [[], []];
    const open = stepOpener(workspace, survey);
    // Two batches may have thought of one name for a new note.
    const targets = new Set(earlier.flatMap(({ step }) => (step.action === 'merge' ? step.to : [])));
    for (const said of answer.steps.slice(0, MAX_STEPS)) {
      try {
        const { step: written, hashes } = stepOf(said, files);
        const { step, differs } = await vetted(workspace, survey, written);
        if (targets.has(step.to)) step.to = step.notes[0];
        open(step);
        proposals.push({ step, differs, hashes, quote: said.proof ? realQuote(files, said.proof)[0] : undefined });
      } catch (error) {
        refused.push(refusalOnly(error));
      }
    }
    earlier.push(...proposals);
    yield { proposals: await addProposals(workspace, project, proposals, read), refused };
  }
}

/** Runs `askToTidy` to its end, for a page. */
export async function tidyJob(workspace: Workspace, project: Project, request: FolderRequest, task: Task) {
  const result = { kept: 0, dropped: 0 };
  for await (const { proposals, refused } of askToTidy(workspace, project, request, task)) {
    result.kept += proposals.length;
    result.dropped += refused.length;
  }
  return result;
}

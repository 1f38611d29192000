import { maskSecrets } from '../document/secrets';
import { checkedPlan } from '../edits/planners';
import type { Step } from '../edits/tidying/format';
import { type Join, joinedText, joinsOf, wordingOf } from '../edits/tidying/joined';
import { stepOpener } from '../edits/tidying/open-steps';
import { job } from '../plans/job';
import { endOpenPlan } from '../plans/recover';
import type { Project } from '../projects/project';
import type { Catalogue } from '../workspace/catalogue';
import type { Workspace } from '../workspace/workspace';

/** The words that a step writes, to edit as its `text`, and what they drop and add. All of it is masked. */
export async function textOfStep(catalogue: Catalogue, project: Project, step: Step) {
  const survey = await catalogue.survey(project);
  const secrets = await catalogue.secrets.load();
  const opened = stepOpener(catalogue, survey)(step);
  const [join] = await joinsOf(catalogue, opened.folder, [opened]);
  if (!join) return { text: '', dropped: [], added: [] };
  // Whole texts are masked, since a line or a fact can be a piece of a secret, which nothing would know by itself.
  const mask = (text: string): string => maskSecrets(text, secrets);
  const masked: Join = {
    ...join,
    text: join.text && mask(join.text),
    sections: join.sections.map(({ title, body, line, description }) => ({
      title: mask(title),
      body: mask(body),
      line: mask(line),
      description: description && mask(description),
    })),
  };
  return { text: mask(joinedText(join)), ...wordingOf(masked) };
}

const planStep = job('step', async (workspace, project: Project, step: Step) => {
  const { notes = [] } = await checkedPlan(workspace, { kind: 'tidy', project: project.path, steps: [step] });
  return { notes, wording: await textOfStep(workspace, project, step) };
});

/** Plans one step by itself, which refuses one that cannot be taken. It writes nothing. */
export async function tryStep(workspace: Workspace, project: Project, step: Step) {
  await endOpenPlan(workspace);
  return planStep(workspace, { project: project.path, texts: [step.text ?? ''] }, project, step);
}

import { maskSecrets } from '../document/secrets';
import type { Step } from '../edits/tidying/format';
import { joinedText, joinsOf, wordingOf } from '../edits/tidying/joined';
import { stepOpener } from '../edits/tidying/open-steps';
import type { Survey } from '../projects/survey';
import type { Workspace } from '../workspace/workspace';

/** The words that a step writes, to edit as its `text`, and what they drop and add. Only the latter two are masked. */
export async function textOfStep(workspace: Workspace, survey: Survey, step: Step) {
  const opened = stepOpener(workspace, survey)(step);
  const [join] = await joinsOf(workspace, opened.folder, [opened]);
  const { dropped, added } = join ? wordingOf(join) : { dropped: [], added: [] };
  const known = await workspace.secrets.load();
  const masked = <Line extends (typeof added)[number]>(line: Line): Line => {
    const text = maskSecrets(line.text, known);
    // A fact can be a piece of a secret, which nothing would know for one by itself.
    return { ...line, text, facts: line.facts.filter(({ value }) => text === line.text || text.includes(value)) };
  };
  return { text: join ? joinedText(join) : '', dropped: dropped.map(masked), added: added.map(masked) };
}

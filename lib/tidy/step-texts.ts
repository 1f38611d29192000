import { maskSecrets } from '../document/secrets';
import { KnownSecrets, type PackedSecrets } from '../document/secrets/known';
import type { Step } from '../edits/tidying/format';
import { type Join, joinedText, joinsOf, wordingOf } from '../edits/tidying/joined';
import { stepOpener } from '../edits/tidying/open-steps';
import type { Survey } from '../projects/survey';
import { runOnTexts } from '../system/pool';
import type { Catalogue } from '../workspace/catalogue';

function maskedTextOf({ join, known }: { join: Join; known: PackedSecrets }) {
  const secrets = KnownSecrets.from(known);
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

export const STEP_TEXT_TASK = { name: 'step text', run: maskedTextOf };

/** The words that a step writes, to edit as its `text`, and what they drop and add. All of it is masked. */
export async function textOfStep(catalogue: Catalogue, survey: Survey, step: Step) {
  const known = await catalogue.secrets.load();
  const opened = stepOpener(catalogue, survey)(step);
  const [join] = await joinsOf(catalogue, opened.folder, [opened]);
  if (!join) return { text: '', dropped: [], added: [] };
  const texts = [join.text ?? '', ...join.sections.map(({ body }) => body)];
  return runOnTexts(catalogue.pool, STEP_TEXT_TASK, { join, known: known.packed }, texts);
}

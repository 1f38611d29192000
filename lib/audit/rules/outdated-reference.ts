import { groupBy } from '../../base/group-by';
import { type Mention, mentionsOf } from '../../document/claims/mentions';
import { isExample, looksBack } from '../../document/claims/stance';
import { treeAround } from '../../document/edit/drop-tree';
import { applyEditsKeepingYaml } from '../../document/edit/frontmatter-texts';
import { type Evidence, mentionKey } from '../../evidence/references/types';
import { aboutClaim } from '../places';
import { dropTrees } from '../references/drop-trees';
import { isIndexLink, messageOf, provenMentions, reliesOn } from '../references/proven';
import type { Rule } from '../rule';
import { isLog } from '../scope';

interface Data {
  kind: Mention['kind'];
  written: string;
  within?: string;
  isInTree?: true;
  evidence: Evidence;
  /** What the repair writes in the mention's place. */
  replacement?: string;
}

export const outdatedReference: Rule<Data> = {
  level: 'warning',
  offers: ({ isInTree }) => (isInTree ? ['edit', 'drop', 'correct'] : ['edit', 'correct']),
  drop: dropTrees,

  find: (facts) =>
    facts.texts.flatMap((file) => {
      const relied = provenMentions(facts, file).filter(
        ({ mention }) => reliesOn(file, mention) && !isIndexLink(file, mention),
      );
      return [...groupBy(relied, ({ mention }) => mentionKey(mention)).values()].map((all) => {
        const [{ mention, proof }] = all;
        const { kind, written, within, line } = mention;
        const mentions = all.map((each) => each.mention);
        const isOfPast = file.layer === 'auto' && mentions.every((each) => looksBack(file.content, each));
        const onlyIllustrates = mentions.every((each) => isExample(file.content, each));
        const isInTree = treeAround(file.content, line) && true;
        return {
          ...aboutClaim(file, mentions),
          level: proof.isDoubtful || isLog(file) || isOfPast || onlyIllustrates ? 'note' : undefined,
          // Without its folders, so that a dismissal outlasts a change higher up in its tree.
          key: mentionKey({ kind, written }),
          message: messageOf(proof),
          data: { kind, written, within, isInTree, evidence: proof.evidence, replacement: proof.replacement },
        };
      });
    }),

  canRepair: ({ replacement }) => replacement !== undefined,

  repair({ file: { content }, findings, tools }) {
    if (!content) return;
    const replacements = new Map(findings.map(({ data }) => [mentionKey(data), data.replacement]));
    tools.edit((text) => {
      // Another rule's repair in the same plan may have changed the text already.
      const present = { content: { ...content, text } };
      const edits = mentionsOf(present.content).flatMap((mention) => {
        const replacement = replacements.get(mentionKey(mention));
        return replacement && reliesOn(present, mention) ? { ...mention, text: replacement } : [];
      });
      return applyEditsKeepingYaml(text, edits);
    });
  },
};

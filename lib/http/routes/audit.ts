import path from 'node:path';
import * as z from 'zod';
import { AUDIT_CONFIG, auditConfigSchema, readAuditConfig } from '../../audit/config';
import { dismissByIds, tieDismissalsToPatterns } from '../../audit/dismiss';
import { isAutomatic } from '../../audit/offers';
import { RULE_NAMES, RULES } from '../../audit/rules';
import { countLevels } from '../../audit/run-rules';
import { LEVELS } from '../../audit/types';
import { groupBy } from '../../base/group-by';
import { shortHash } from '../../base/hash';
import { flagInput, pathInput } from '../../base/inputs';
import { fileInput } from '../../edits/steps/target';
import { joinedFindings, type ProjectFinding, spanningFindings } from '../../inventory/findings';
import { auditsOf } from '../../inventory/overview';
import { countProblems } from '../../inventory/problems';
import { withLeftBehind } from '../../projects/audit-scope';
import { markStillTrue } from '../../review/still-true';
import { findingDescriber } from '../../views/open-finding';
import { findFile } from '../../workspace/find-file';
import type { Workspace } from '../../workspace/workspace';
import { endpoint, pageInput, pageOf, projectNamed } from '../endpoint';

const FINDINGS_A_CARD = 6;

const scope = {
  project: pathInput.optional(),
  partial: flagInput,
  dismissed: flagInput,
  level: z.enum(LEVELS).optional(),
  withoutHints: flagInput,
};

async function findingsFor(workspace: Workspace, input: z.output<z.ZodObject<typeof scope>>) {
  const projects = input.project
    ? withLeftBehind(workspace.project(input.project), workspace.projects())
    : workspace.projects();
  const { audits, scan } = await auditsOf(workspace, projects, input.partial && !input.project);
  const [own, spanning] = [
    joinedFindings(audits),
    await spanningFindings(workspace, input.project && projects[0]?.path),
  ];
  const [open, dismissed] = [own.open.concat(spanning.open), own.dismissed.concat(spanning.dismissed)];
  const shown = input.dismissed ? dismissed : open;
  const all = shown.filter(
    ({ level }) => level === (input.level ?? level) && !(input.withoutHints && level === 'note'),
  );
  // What spans projects is only ever a hint.
  const problems = countProblems(own.open);
  return { all, totals: { counts: countLevels(open), problems, dismissed: dismissed.length, scan } };
}

/** The cause comes before its many consequences. */
const firstFew = (members: readonly ProjectFinding[]): ProjectFinding[] =>
  members
    .toSorted((a, b) => Number(a.rule === 'memory-past-limit') - Number(b.rule === 'memory-past-limit'))
    .slice(0, FINDINGS_A_CARD);

const cardKey = ({ cause }: ProjectFinding): string => shortHash(cause);

export const auditEndpoints = {
  audit: endpoint({
    method: 'GET',
    input: z.object({ ...scope, rule: z.enum(RULE_NAMES).optional(), card: z.string().optional(), ...pageInput }),
    async run(input, { workspace, t }) {
      const { all, totals } = await findingsFor(workspace, input);
      const inCard = input.card
        ? ([...groupBy(all, ({ cause }) => cause).values()].find(([first]) => cardKey(first) === input.card) ?? [])
        : all;
      const { items, page } = pageOf(input.rule ? inCard.filter(({ rule }) => rule === input.rule) : inCard, input);
      return { findings: items.map(await findingDescriber(workspace, items, t)), page, ...totals };
    },
  }),
  /** The findings by cause, each card with its first few. */
  'audit/cards': endpoint({
    method: 'GET',
    input: z.object({ ...scope, ...pageInput }),
    async run(input, { workspace, t }) {
      const { all, totals } = await findingsFor(workspace, input);
      const { items, page } = pageOf([...groupBy(all, ({ cause }) => cause).values()], input);
      const describe = await findingDescriber(workspace, items.flatMap(firstFew), t);
      const cards = items.map((members) => {
        const [{ rule, level, audit }] = members;
        return {
          key: cardKey(members[0]),
          rule,
          level,
          project: audit.project.path,
          projectName: audit.project.name,
          projectCount: new Set(members.map((member) => member.audit)).size,
          total: members.length,
          ids: members.map(({ id }) => id),
          automatic: members.filter(({ finding }) => finding.rule === rule && isAutomatic(finding)).map(({ id }) => id),
          findings: firstFew(members).map(describe),
        };
      });
      return { cards, page, ...totals };
    },
  }),
  'audit/dismiss': endpoint({
    method: 'POST',
    input: z.object({
      project: pathInput.optional(),
      ids: z.array(z.string()).min(1),
      dismissed: z.boolean().default(true),
    }),
    run: ({ project, ids, dismissed }, { workspace }) =>
      dismissByIds(workspace, ids, dismissed, projectNamed(workspace, project)),
  }),
  'audit/config': endpoint({
    method: 'GET',
    needsToken: true,
    input: z.object({}),
    run: (_, { workspace }) => ({
      config: readAuditConfig(workspace.store),
      rules: RULE_NAMES.map((name) => ({ name, level: RULES[name].level })),
      path: path.join(workspace.store.dataDir, AUDIT_CONFIG.file),
    }),
  }),
  'audit/configure': endpoint({
    method: 'POST',
    input: auditConfigSchema,
    async run(config, { workspace }) {
      await tieDismissalsToPatterns(workspace);
      await workspace.store.change(AUDIT_CONFIG, () => config);
    },
  }),
  /** Marks a file as still true. */
  confirm: endpoint({
    method: 'POST',
    input: z.object(fileInput),
    async run({ path: wanted, project }, { workspace }) {
      await markStillTrue(workspace, await findFile(workspace, wanted, project));
    },
  }),
};

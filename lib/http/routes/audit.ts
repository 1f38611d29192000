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
import { flagInput } from '../../base/inputs';
import { fileInput } from '../../edits/steps/target';
import { joinedFindings, type ProjectFinding, spanningFindings } from '../../inventory/findings';
import { auditsOf } from '../../inventory/overview';
import { countProblems } from '../../inventory/problems';
import { withLeftBehind } from '../../projects/audit-scope';
import type { Project } from '../../projects/project';
import { markStillTrue } from '../../review/still-true';
import { findingDescriber } from '../../views/open-finding';
import { findFile } from '../../workspace/find-file';
import type { Workspace } from '../../workspace/workspace';
import { anyProject, get, pageInput, pageOf, post } from '../endpoint';

const FINDINGS_A_CARD = 6;

const scope = {
  ...anyProject,
  partial: flagInput,
  dismissed: flagInput,
  level: z.enum(LEVELS).optional(),
  withoutHints: flagInput,
};
type Scope = z.output<z.ZodObject<typeof scope>>;

const auditInput = { ...scope, rule: z.enum(RULE_NAMES).optional(), card: z.string().optional(), ...pageInput };
const dismissalInput = { ...anyProject, ids: z.array(z.string()).min(1), dismissed: z.boolean().default(true) };

async function findingsFor(workspace: Workspace, project: Project | undefined, input: Scope) {
  const projects = project ? withLeftBehind(project, workspace.projects()) : workspace.projects();
  const { audits, scan } = await auditsOf(workspace, projects, input.partial && !project);
  const own = joinedFindings(audits);
  const spanning = await spanningFindings(workspace, project && projects[0]?.path);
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

const cardsOf = (findings: readonly ProjectFinding[]) => [...groupBy(findings, ({ cause }) => cause).values()];
const cardKey = ({ cause }: ProjectFinding): string => shortHash(cause);

export const auditEndpoints = {
  audit: get(auditInput, async (input, { workspace, project, t }) => {
    const { all, totals } = await findingsFor(workspace, project, input);
    const inCard = input.card ? (cardsOf(all).find(([first]) => cardKey(first) === input.card) ?? []) : all;
    const { items, page } = pageOf(input.rule ? inCard.filter(({ rule }) => rule === input.rule) : inCard, input);
    return { findings: items.map(await findingDescriber(workspace, items, t)), page, ...totals };
  }),
  /** The findings by cause, each card with its first few. */
  'audit/cards': get({ ...scope, ...pageInput }, async (input, { workspace, project, t }) => {
    const { all, totals } = await findingsFor(workspace, project, input);
    const { items, page } = pageOf(cardsOf(all), input);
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
  }),
  'audit/dismiss': post(dismissalInput, ({ ids, dismissed }, { workspace, project }) =>
    dismissByIds(workspace, ids, dismissed, project),
  ),
  'audit/config': get({}, { needsToken: true }, (_, { workspace }) => ({
    config: readAuditConfig(workspace.store),
    rules: RULE_NAMES.map((name) => ({ name, level: RULES[name].level })),
    path: path.join(workspace.store.dataDir, AUDIT_CONFIG.file),
  })),
  'audit/configure': post(auditConfigSchema, async (config, { workspace }) => {
    await tieDismissalsToPatterns(workspace);
    await workspace.store.change(AUDIT_CONFIG, () => config);
  }),
  /** Marks a file as still true. */
  confirm: post(fileInput, async ({ path: wanted, project }, { workspace }) => {
    await markStillTrue(workspace, await findFile(workspace, wanted, project));
  }),
};

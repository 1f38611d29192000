import { Refusal } from '../../base/refusal';
import { withLeftBehind } from '../../projects/audit-scope';
import { isOwnerCertain } from '../../projects/likely-owner';
import type { Project } from '../../projects/project';
import type { Catalogue } from '../../workspace/catalogue';
import { rememberIdentities } from '../../workspace/identities';
import type { Workspace } from '../../workspace/workspace';
import { absolute, t } from '../options';
import { print, printable, remark, shownPath } from '../output';
import { offerPlan } from '../plan';
import { findingsOfRule } from './repair-findings';

const RULE = 'stranded-memory';

function projectNamed(catalogue: Catalogue, written: string): Project {
  const path = absolute(written);
  const names = [path, catalogue.probe.realPath(path)];
  const isNamed = (name?: string): boolean => names.includes(name ?? '');
  const all = catalogue.projects();
  const found =
    all.find((each) => isNamed(each.path) || (each.stranded && isNamed(each.memoryFolder))) ??
    all.find(({ stranded }) => isNamed(stranded?.formerPath));
  if (!found) throw new Refusal(404, 'error.unknownProject', { path });
  return found;
}

/** Brings over the memory that is surely the start project's, or that `from` names. For any other folder it asks. */
export async function repairStranded(workspace: Workspace, { from, yes }: { from?: string; yes?: boolean }) {
  await rememberIdentities(workspace, []);
  const project = workspace.startProject();
  const into = project.path;
  if (from !== undefined) {
    const { path, stranded } = projectNamed(workspace, from);
    return offerPlan(workspace, { kind: stranded ? 'mergeStranded' : 'copyFromClone', project: path, into }, yes);
  }
  // The project's own findings are of subagents' second stores. One that is in use is a hint, and stays.
  const ofAgents = await findingsOfRule(workspace, [project], RULE);
  const ids = ofAgents.flatMap(({ id, level }) => (level === 'note' ? [] : id));
  if (ids.length > 0) await offerPlan(workspace, { kind: 'repairFindings', project: into, ids }, yes);
  const all = workspace.projects().filter(({ stranded }) => stranded);
  const findings = await findingsOfRule(workspace, all, RULE);
  if (findings.length + ids.length === 0) return remark(t('cli.noFindings', { rule: RULE }));
  const own = new Set(withLeftBehind(project, all).map(({ path }) => path));
  const likely = findings.filter(({ data }) => own.has(data.project));
  const [first, ...others] = likely.filter(({ data }) => isOwnerCertain(data)).map(({ data }) => data.project);
  if (first) await offerPlan(workspace, { kind: 'mergeStranded', project: first, others, into }, yes);

  const open = likely.length > 0 ? likely.filter(({ data }) => !isOwnerCertain(data)) : findings;
  for (const { path, message, data } of open) {
    const candidates = (data.candidates ?? []).map((each) => `  - ${shownPath(each)}`);
    print(shownPath(path), `  ${printable(t(message.id, message.values))}`, ...candidates);
  }
  if (open.length > 0) throw new Refusal(409, 'identity.ask', { count: open.length });
}

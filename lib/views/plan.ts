import path from 'node:path';
import type { Finding } from '../audit/types';
import { hashOf } from '../base/hash';
import { type KnownSecrets, maskSecrets } from '../document/secrets';
import type { Translate } from '../i18n/message';
import { type Effect, effectOf } from '../plans/effect';
import { fingerprintOf, type Plan } from '../plans/plan';
import type { MemoryFile } from '../projects/survey';
import type { Catalogue } from '../workspace/catalogue';
import { diffOn } from '../workspace/on-pool';
import type { Workspace } from '../workspace/workspace';
import { reasonText } from './entry';
import { describeLosses } from './losses';
import { pick } from './pick';

/** A plan over more files than this lists the rest without their diffs. */
const MAX_DIFFS = 200;

function describeFiles(catalogue: Catalogue, { operations }: Plan, reveal: boolean, known?: KnownSecrets) {
  const moved = new Set(operations.map((each) => each.movedFrom));
  return operations
    .filter(({ path: file, content, expected }) =>
      content === null ? expected !== null && !moved.has(file) : hashOf(content) !== expected,
    )
    .map(async ({ path: file, content, expected, movedFrom }, at) => {
      const change = content === null ? 'removed' : movedFrom ? 'moved' : expected === null ? 'added' : 'changed';
      if (at >= MAX_DIFFS) return { path: file, movedFrom, change, diff: undefined } as const;
      const before = catalogue.disk.text(movedFrom ?? file) ?? '';
      const diff = await diffOn(catalogue, before, Buffer.from(content ?? '').toString(), reveal, known);
      return { path: file, movedFrom, change, diff } as const;
    });
}

function describeEffect(effect: Effect, t: Translate) {
  const brief = (finding: Finding) => ({
    ...pick(finding, 'rule', 'level', 'path', 'line'),
    message: t(finding.message.id, finding.message.values),
  });
  const named = (file: MemoryFile, now?: MemoryFile) => ({
    path: file.path,
    name: file.name ?? path.basename(file.path),
    reasonText: now ? reasonText(now, t) : t('losses.why.gone'),
  });
  // The age of a note that the plan leaves alone is known less well on the planned disk.
  const introduced = effect.introduced.filter(({ rule }) => rule !== 'aging-figure');
  return {
    tokens: effect.tokens,
    meter: effect.meter,
    regained: effect.regained.map((file) => named(file, file)),
    started: effect.losses.started.map((file) => named(file, file)),
    lost: effect.losses.files
      .filter((each) => !effect.carried.has(each))
      .map((each) => ({ ...named(each.before, each.after), isMeant: effect.meant.has(each) })),
    regainedLines: effect.regainedLines.map((line) => maskSecrets(line, effect.secrets)),
    resolved: effect.resolved.length,
    introduced: introduced.slice(0, 20).map(brief),
    losses: describeLosses(effect, t),
  };
}

/** A plan as people see it before they confirm: its diffs and its effect. */
export async function describePlan(workspace: Workspace, plan: Plan, t: Translate, reveal = false) {
  const effect = await effectOf(workspace, plan);
  return {
    title: t(plan.title.id, plan.title.values),
    project: plan.project,
    notes: (plan.notes ?? []).map(({ id, values }) => t(id, values)),
    fingerprint: fingerprintOf(plan),
    files: await Promise.all(describeFiles(workspace, plan, reveal, effect?.secrets)),
    effect: effect && describeEffect(effect, t),
  };
}

export type PlanView = Awaited<ReturnType<typeof describePlan>>;

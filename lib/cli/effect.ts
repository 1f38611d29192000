import { costsOf } from '../views/costs';
import type { LossGroup } from '../views/losses';
import type { PlanView } from '../views/plan';
import { t } from './options';
import { print, printList, shownPath } from './output';

function linesOfGroup({ path, why, count, lines }: LossGroup): string[] {
  const rest =
    lines.length > 0 && count > lines.length ? [`  ${t('ui.andMore', { count: count - lines.length })}`] : [];
  return [`${shownPath(path)}: ${why}`, ...lines.map(({ line, text }) => `  ${line}: ${text}`), ...rest];
}

/** Prints what a plan gains, and last, where the eye rests, what it costs. */
export function printEffect(effect: NonNullable<PlanView['effect']>): void {
  const { meter, tokens, regained, regainedLines, started, introduced } = effect;
  const names = regained.map(({ name }) => name);
  printList(t('effect.regained', { count: regained.length }), names, 'green');
  printList(t('effect.regainedLines', { count: regainedLines.length }), regainedLines, 'green');
  const starting = started.map(({ path, reasonText }) => `${shownPath(path)}: ${reasonText}`);
  printList(t('losses.started', { count: started.length }), starting);
  for (const { title, groups } of costsOf(effect, true, t))
    printList(`${t('losses.meant')}: ${title}`, groups.flatMap(linesOfGroup));
  for (const { title, groups } of costsOf(effect, false, t)) printList(title, groups.flatMap(linesOfGroup), 'yellow');
  const findings = introduced.map(({ path, line, message }) => `${shownPath(path)}:${line} ${message}`);
  printList(t('effect.introduced'), findings, 'yellow');
  const added = tokens.after > tokens.before ? ` (+${tokens.after - tokens.before})` : '';
  print(
    `${t('effect.indexLines')}: ${meter.before?.lines ?? 0} → ${meter.after?.lines ?? 0}`,
    `${t('effect.tokens')}: ${tokens.before} → ${tokens.after}${added}`,
  );
}

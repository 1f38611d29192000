import { hasOnlyCarriageReturns, toRanges } from '../document/lines';
import type { Translate } from '../i18n/message';
import { faultMessage, type JsonFault } from '../loader/json-file';
import type { SettingsScope } from '../loader/settings-files';
import type { Entry } from '../loader/types';
import { pick } from './pick';

/** Why a file loads or does not, in plain words. */
export function reasonText({ reason, values }: Entry, t: Translate): string {
  return t(`reason.${reason}`, values);
}

/** Claude Code loads a file whatever its bytes are, so a wrong encoding or line end is a warning beside the reason. */
function encodingWarning({ content }: Entry, t: Translate): string | undefined {
  if (content && content.encoding !== 'utf-8') return t(`encoding.${content.encoding}`);
  return content && hasOnlyCarriageReturns(content.text) ? t('encoding.carriage-returns') : undefined;
}

/** An entry as the CLI and the routes give it, without its text. */
export function describeEntry(entry: Entry, t: Translate) {
  return {
    ...pick(entry, 'path', 'realPath', 'layer', 'role', 'status', 'reason'),
    reasonText: reasonText(entry, t),
    warning: encodingWarning(entry, t),
    /** The ranges of source lines that reach Claude. */
    sourceLines: entry.lines && toRanges(entry.lines.map(({ source }) => source)),
    ...pick(entry, 'importer', 'scope', 'nestedIn', 'meter', 'agent', 'outside'),
  };
}

export function describeFault(fault: JsonFault, scope: SettingsScope | 'state', t: Translate): string {
  const effect = scope === 'state' ? 'state' : scope === 'managed' && fault.kind === 'wrong-type' ? 'key' : 'file';
  const { id, values } = faultMessage(fault);
  return `${t(id, values)} ${t(`settingsFault.effect.${effect}`)}`;
}

import { Refusal } from '../../base/refusal';

/** Most file systems take 255 bytes. The rest is room for a number, and for a temporary file's suffix. */
const MAX_NAME_BYTES = 200;
const MAX_SKILL_NAME_LENGTH = 64;
const MAX_DEPTH = 8;

/** What Windows refuses, what breaks a link or a wikilink, and what cannot be seen. */
const FORBIDDEN = /[<>:"/\\|?*#[\]`\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u;
const DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;
/** Claude Code gives these names a meaning of their own. */
const SPECIAL = /^(?:memory|claude|claude\.local|agents)\.md$/i;

function checkPart(part: string): void {
  const [mark] = FORBIDDEN.exec(part) ?? [];
  if (mark) {
    const code = `U+${mark.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
    throw new Refusal(400, 'badName.character', { character: /[!-~]/.test(mark) ? mark : code });
  }
  if (part === '' || part === '.md') throw new Refusal(400, 'badName.empty');
  if (/^[. ]|[. ]$/.test(part)) throw new Refusal(400, 'badName.edge');
  if (DEVICE.test(part) || SPECIAL.test(part)) throw new Refusal(400, 'badName.reserved', { name: part });
  if (new TextEncoder().encode(part).length > MAX_NAME_BYTES)
    throw new Refusal(400, 'badName.tooLong', { limit: MAX_NAME_BYTES });
}

/** The file name for what a person typed: composed, ending in `extension`, and usable on every platform. */
export function fileName(typed: string, { folders = false, extension = '.md' } = {}): string {
  const text = typed.normalize('NFC').trim();
  const hasExtension = extension !== '' && text.toLowerCase().endsWith(extension.toLowerCase());
  const name = (hasExtension ? text.slice(0, -extension.length) : text) + extension;
  const parts = folders ? name.split('/') : [name];
  if (parts.length > MAX_DEPTH) throw new Refusal(400, 'badName.tooDeep', { limit: MAX_DEPTH });
  for (const part of parts) checkPart(part);
  return name;
}

export function skillName(typed: string): string {
  const name = typed.trim();
  if (name.length > MAX_SKILL_NAME_LENGTH || !/^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(name) || DEVICE.test(name))
    throw new Refusal(400, 'badName.skill', { limit: MAX_SKILL_NAME_LENGTH });
  return name;
}

/** A safe stem made from any text, such as a heading or a project's name. */
export function nameFrom(text: string, fallback = 'notes'): string {
  const lowered = text.normalize('NFC').toLowerCase();
  const words = lowered.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join('-')].slice(0, 40).join('').replace(/-$/, '') || fallback;
}

import { type Node, parseTree } from 'jsonc-parser';
import { Refusal } from '../../base/refusal';
import { applyEdits, eolOf } from '../../document/edit/text-edits';
import type { SettingsFile } from '../../loader/settings-files';
import type { Context } from '../../loader/types';
import type { ChangeSet } from './change-set';
import { assertInside } from './locks';

// jsonc-parser's own `modify` formats the lines around an edit anew, so only its positions are used here.

export type WritableScope = 'user' | 'project' | 'local';

export const endOf = (node: Node): number => node.offset + node.length;
export const rootOf = (text: string): Node | undefined => parseTree(text.replace(/^\uFEFF/, ' '));

/** Of two equal keys, the last one counts. */
export const propertyIn = (object: Node | undefined, key: string): Node | undefined =>
  object?.children?.findLast(({ type, children }) => type === 'property' && children?.[0]?.value === key);

/** Adds an item to an object or array, spaced like the one before it. */
export function withItem(text: string, parent: Node, item: string): string {
  const last = parent.children?.at(-1);
  if (!last) {
    const written = parent.parent ? item : `${eolOf(text)}  ${item}${eolOf(text)}`;
    return applyEdits(text, [{ start: parent.offset + 1, end: endOf(parent) - 1, text: written }]);
  }
  const space = text.slice(text.slice(0, last.offset).trimEnd().length, last.offset);
  return applyEdits(text, [{ start: endOf(last), end: endOf(last), text: `,${space}${item}` }]);
}

export function withoutItem(text: string, item: Node): string {
  const { parent = item } = item;
  const siblings = parent.children ?? [];
  const at = siblings.indexOf(item);
  const [previous, next] = [siblings[at - 1], siblings[at + 1]];
  if (previous) return text.slice(0, endOf(previous)) + text.slice(endOf(item));
  if (next) return text.slice(0, item.offset) + text.slice(next.offset);
  return text.slice(0, parent.offset + 1) + text.slice(endOf(parent) - 1);
}

/** Sets a top-level key of a JSON object, or removes it for undefined. Every other byte stays. */
export function setJsonKey(text: string, key: string, value: unknown): string {
  const property = propertyIn(rootOf(text), key);
  if (value === undefined) return property ? setJsonKey(withoutItem(text, property), key, undefined) : text;
  const written = JSON.stringify(value);
  const old = property?.children?.[1];
  if (old) return applyEdits(text, [{ start: old.offset, end: endOf(old), text: written }]);
  const root = rootOf(text);
  if (!root) return setJsonKey(`${text}{}${eolOf(text)}`, key, value);
  return withItem(text, root, `${JSON.stringify(key)}: ${written}`);
}

/** Puts a string into the list under a top-level key, or takes it out. */
export function setJsonListItem(text: string, key: string, item: string, present: boolean): string {
  const list = propertyIn(rootOf(text), key)?.children?.[1];
  const found = list?.children?.find((each) => each.value === item);
  if (!present) return found ? setJsonListItem(withoutItem(text, found), key, item, false) : text;
  if (found) return text;
  return list?.type === 'array' ? withItem(text, list, JSON.stringify(item)) : setJsonKey(text, key, [item]);
}

/** The file that a change at `scope` goes to: the strongest of that scope. In HOME, there is no project scope. */
export function settingsFileAt({ settings }: Pick<Context, 'settings'>, scope: WritableScope): SettingsFile {
  const file = settings.files.findLast((each) => each.scope === scope);
  if (!file) throw new Refusal(409, 'refused.noScope');
  return file;
}

/** Edits a settings file, or creates it. One that Claude Code ignores is refused, since no change would count. */
export function editSettings(changes: ChangeSet, file: SettingsFile, edit: (text: string) => string): void {
  const { path, scope, status, faults } = file;
  if (scope === 'managed') throw new Refusal(403, 'locked.managed', { path });
  if (scope !== 'user') assertInside(changes.catalogue, changes.disk.path.resolve(path, '..', '..'), path);
  if (status === 'void') throw new Refusal(409, 'refused.voidSettings', { path, line: faults[0]?.line ?? 1 });
  if (changes.disk.exists(path)) changes.note('plan.storesSettings', { path });
  changes.edit(path, edit);
}

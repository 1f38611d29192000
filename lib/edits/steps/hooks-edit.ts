// Puts Memoscope's hooks into the text of a settings file, and takes them out. Every other byte stays.

import { getNodeValue, type Node } from 'jsonc-parser';
import { installationIn } from '../../connection/command';
import { applyEdits, eolOf } from '../../document/edit/text-edits';
import { endOf, propertyIn, rootOf, withItem, withoutItem } from './settings-edit';

const valueIn = (object: Node | undefined, key: string): Node | undefined => propertyIn(object, key)?.children?.[1];

const hooksOf = (text: string): Node | undefined => valueIn(rootOf(text), 'hooks');

/** A value as JSON, laid out like the file around `offset`. */
function laidOut(text: string, offset: number, value: unknown): string {
  const root = rootOf(text);
  const first = root?.children?.[0];
  const step = root && first ? (/\n([ \t]*)$/.exec(text.slice(root.offset, first.offset))?.[1] ?? '') : '  ';
  const indent = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0];
  return JSON.stringify(value, null, step).replaceAll('\n', eolOf(text) + indent);
}

/** Adds an item to a list or, with `key`, to an object. */
function withAdded(text: string, parent: Node, value: unknown, key?: string): string {
  const last = parent.children?.at(-1);
  if (last) return withItem(text, parent, (key ? `"${key}": ` : '') + laidOut(text, last.offset, value));
  const whole = laidOut(text, parent.offset, key ? { [key]: value } : [value]);
  return applyEdits(text, [{ start: parent.offset, end: endOf(parent), text: whole }]);
}

/** Adds a group after the user's own for the same event. */
export function withHookGroup(text: string, event: string, group: unknown): string {
  const root = rootOf(text);
  if (!root) return withHookGroup(`${text}{}${eolOf(text)}`, event, group);
  const hooks = valueIn(root, 'hooks');
  if (!hooks) return withAdded(text, root, { [event]: [group] }, 'hooks');
  const list = valueIn(hooks, event);
  return list?.type === 'array' ? withAdded(text, list, group) : withAdded(text, hooks, [group], event);
}

/** The next thing to take out: one of our hooks, with whatever around it holds nothing else and was not in `original`. */
function nextToRemove(text: string, original: string): Node | undefined {
  const hooks = hooksOf(text);
  for (const event of hooks?.children ?? []) {
    const [name, list] = event.children ?? [];
    for (const group of list?.children ?? []) {
      const own = valueIn(group, 'hooks')?.children ?? [];
      const ours = own.find((hook) => installationIn(getNodeValue(hook)));
      if (!ours) continue;
      if (own.length > 1) return ours;
      if (list?.children?.length !== 1 || valueIn(hooksOf(original), name?.value)) return group;
      return hooks?.children?.length !== 1 || hooksOf(original) ? event : hooks.parent;
    }
  }
  return undefined;
}

/** The text without Memoscope's hooks. `original` is the text before they were added, where that is known. */
export function withoutOurHooks(text: string, original = ''): string {
  const node = nextToRemove(text, original);
  return node ? withoutOurHooks(withoutItem(text, node), original) : text;
}

import { isRecord } from '../base/is-record';

/** Hooks on these events can stop a tool. Claude Code drops a settings file rather than run without one of them. */
const GUARD_EVENTS = ['PreToolUse', 'PermissionRequest'];

/** The wrong places that were recorded, in the `key-` conformance cases. The right one is `hooks`. */
const WRONG_PLACES = [[], ['permissions'], ['permissions', 'hooks'], ['hooks', 'hooks']];

const holdsSomething = (value: unknown): boolean => Boolean(value) && Object.keys(value as object).length > 0;

/** The keys under which such a hook stands in the wrong place, or may do so because it has no event. */
export function misplacedHooks(settings: Record<string, unknown>): string[][] {
  const valueAt = (path: string[]): unknown =>
    path.reduce<unknown>((parent, name) => (isRecord(parent) ? parent[name] : undefined), settings);
  const { hooks } = settings;
  const lacksEvents = Array.isArray(hooks) && hooks.some((item) => isRecord(item) && holdsSomething(item.hooks));
  const candidates = WRONG_PLACES.flatMap((place) => GUARD_EVENTS.map((event) => [...place, event]));
  return [...(lacksEvents ? [['hooks']] : []), ...candidates.filter((path) => holdsSomething(valueAt(path)))];
}

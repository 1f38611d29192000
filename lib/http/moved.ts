/** Where the content of an earlier address is now. */
const MOVED: Record<string, string> = {
  '/context': '/layers?view=text',
  '/history': '/changes',
  '/map': '/inventory?view=links',
  '/settings/audit': '/settings?section=audit',
};

/** The address that an earlier one leads to. Its query goes along, and wins over the one in the table. */
export function movedTo(url: URL): URL | undefined {
  const place = MOVED[url.pathname];
  if (!place) return undefined;
  const next = new URL(place, url);
  for (const key of url.searchParams.keys()) next.searchParams.delete(key);
  for (const [key, value] of url.searchParams) next.searchParams.append(key, value);
  return next;
}

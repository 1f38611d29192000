import { offersFor } from '../audit/offers';
import type { Finding, Location } from '../audit/types';
import type { Translate } from '../i18n/message';
import type { Item } from '../inventory/items';
import type { Overview } from '../inventory/overview';
import type { Workspace } from '../workspace/workspace';
import { describeFinding } from './finding';

const itemMaps = new WeakMap<Overview, Map<string, Item>>();

/** A finding for a page: with its project, its repairs, and each place's layer and date. */
export function describeOpenFinding(workspace: Workspace, overview: Overview, finding: Finding, t: Translate) {
  const items = itemMaps.get(overview) ?? new Map(overview.items.map((item) => [item.file.path, item]));
  itemMaps.set(overview, items);
  const placed = (spot: Location) => {
    const item = items.get(spot.path);
    return {
      path: spot.path,
      line: spot.line,
      quote: spot.quote,
      layer: item?.file.layer,
      role: item?.file.role,
      changedAt: item?.age.since,
    };
  };
  return {
    ...describeFinding(finding, t),
    ...placed(finding),
    related: finding.related.map(placed),
    project: overview.project.path,
    offers: workspace.options.readOnly ? [] : offersFor(finding, items.get(finding.path)?.file),
  };
}

export type FindingView = ReturnType<typeof describeOpenFinding>;

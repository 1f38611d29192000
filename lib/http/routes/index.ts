import { auditEndpoints } from './audit';
import { checkEndpoints } from './check';
import { claudeEndpoints } from './claude';
import { connectionEndpoints } from './connection';
import { diffEndpoints } from './diff';
import { editingEndpoints } from './editing';
import { eventEndpoints } from './events';
import { evidenceEndpoints } from './evidence';
import { historyEndpoints } from './history';
import { identityEndpoints } from './identity';
import { inboxEndpoints } from './inbox';
import { inventoryEndpoints } from './inventory';
import { loadingEndpoints } from './loading';
import { plansEndpoints } from './plans';
import { projectEndpoints } from './projects';
import { repairsEndpoints } from './repairs';
import { reviewEndpoints } from './review';
import { syncEndpoints } from './sync';
import { tidyEndpoints } from './tidy';

/** Every route, by its path below `/api/`. */
export const endpoints = {
  ...projectEndpoints,
  ...loadingEndpoints,
  ...inventoryEndpoints,
  ...diffEndpoints,
  ...eventEndpoints,
  ...plansEndpoints,
  ...historyEndpoints,
  ...inboxEndpoints,
  ...identityEndpoints,
  ...editingEndpoints,
  ...auditEndpoints,
  ...repairsEndpoints,
  ...reviewEndpoints,
  ...claudeEndpoints,
  ...connectionEndpoints,
  ...syncEndpoints,
  ...tidyEndpoints,
  ...checkEndpoints,
  ...evidenceEndpoints,
};

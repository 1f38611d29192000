import app from './app.json' with { type: 'json' };
import audit from './audit.json' with { type: 'json' };
import ci from './ci.json' with { type: 'json' };
import claude from './claude.json' with { type: 'json' };
import connect from './connect.json' with { type: 'json' };
import cost from './cost.json' with { type: 'json' };
import editing from './editing.json' with { type: 'json' };
import history from './history.json' with { type: 'json' };
import hook from './hook.json' with { type: 'json' };
import identity from './identity.json' with { type: 'json' };
import inbox from './inbox.json' with { type: 'json' };
import loading from './loading.json' with { type: 'json' };
import losses from './losses.json' with { type: 'json' };
import pages from './pages.json' with { type: 'json' };
import repairs from './repairs.json' with { type: 'json' };
import review from './review.json' with { type: 'json' };
import staleness from './staleness.json' with { type: 'json' };
import sync from './sync.json' with { type: 'json' };
import tidy from './tidy.json' with { type: 'json' };
import tidyView from './tidy-view.json' with { type: 'json' };

export const en = {
  ...loading,
  ...cost,
  ...app,
  ...pages,
  ...history,
  ...identity,
  ...inbox,
  ...connect,
  ...hook,
  ...editing,
  ...losses,
  ...audit,
  ...ci,
  ...repairs,
  ...review,
  ...staleness,
  ...sync,
  ...tidy,
  ...tidyView,
  ...claude,
};

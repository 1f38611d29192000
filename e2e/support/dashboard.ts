import fs from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { href, type Query } from '../../components/client/href';
import { writeDemo } from '../../lib/demo/write-demo';
import { scratchRoot } from './cli';
import { type Layout, layOut, type Scratch } from './layout';
import { startServer } from './server';

type Flags = string[] | ((place: Scratch) => string[]);

async function launch(page: Page, root: string, layout: Layout | 'demo', flags: Flags) {
  const place = layOut(layout === 'demo' ? { cwd: writeDemo(root, Date.now()).cwd } : layout, root);
  const args = typeof flags === 'function' ? flags(place) : flags;
  const running = { server: await startServer(place, ['--port', '0', ...args]) };
  const { address, token, api } = running.server;
  return {
    ...place,
    running,
    address,
    api,
    /** Opens a page as the printed address does. */
    visit: (path: string, query: Query = {}) => page.goto(address.origin + href(path, { ...query, token })),
    /** Stops the server, runs `meanwhile`, and starts it on the same port. */
    async restart(meanwhile: () => unknown = () => {}) {
      await running.server.stop();
      await meanwhile();
      running.server = await startServer(place, ['--port', address.port, ...args]);
    },
  };
}

type Start = (layout: Layout | 'demo', args?: Flags) => ReturnType<typeof launch>;

/** `start` runs the built CLI on a scratch layout. A test fails if the page throws or asks another host for anything. */
export const test = base.extend<{ start: Start }>({
  start: async ({ page }, use) => {
    const root = scratchRoot();
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on(
      'console',
      (line) =>
        /Content Security Policy|MISSING_MESSAGE|FORMATTING_ERROR/.test(line.text()) && faults.push(line.text()),
    );
    page.on(
      'request',
      (request) => !/^(?:blob:)?http:\/\/127\.0\.0\.1:|^data:/.test(request.url()) && faults.push(request.url()),
    );
    let app: Awaited<ReturnType<Start>> | undefined;
    await use(async (layout, args = []) => {
      app = await launch(page, root, layout, args);
      return app;
    });
    await app?.running.server.stop();
    fs.rmSync(root, { recursive: true, force: true });
    expect(faults).toEqual([]);
  },
});

/** Presses a dialog's button, and waits for the dialog to close. */
export async function confirm(page: Page, name: string) {
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Runs axe on what the page shows now, in both themes. MEMOSCOPE_SCREENSHOTS names a folder to keep pictures in. */
export async function expectAccessible(page: Page, name: string) {
  await expect(page.locator('h1')).toBeAttached();
  await expect(page.locator('[data-loading]')).toHaveCount(0);
  await page.addStyleTag({ content: '* { transition: none !important }' });
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const folder = process.env.MEMOSCOPE_SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${name}-${colorScheme}.png` });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // Only colours differ between the themes.
    const { violations } = await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    );
    expect(found, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
}

export { expect };

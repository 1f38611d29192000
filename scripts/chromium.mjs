// Finds the browser for the tests: MEMOSCOPE_CHROMIUM, then PATH, then Playwright's own build.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { root } from './stamps.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** @returns {string | undefined} undefined where Playwright's own build is to be used */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return (
    process.env.MEMOSCOPE_CHROMIUM ||
    NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => fs.existsSync(file))
  );
}

export function ensureChromium() {
  if (!findChromium()) execSync('npx playwright install chromium', { cwd: root, stdio: ['ignore', 2, 2] });
}

// Makes a fresh clone ready: installs what the lockfile names, and builds. `--tests` adds what only the tests need.
// It runs before anything is installed, so it imports nothing but Node's own modules until then.
import { execSync } from 'node:child_process';
import { fingerprint, root, whenChanged } from './stamps.mjs';

await whenChanged('node_modules/.memoscope-stamp', fingerprint(['package-lock.json']), () => {
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { cwd: root, stdio: ['ignore', 2, 2] });
});
await import('./build.mjs');
if (process.argv.includes('--tests')) {
  const { ensureChromium } = await import('./chromium.mjs');
  ensureChromium();
  (await import('./install-claude-code.mjs')).installClaudeCode();
}

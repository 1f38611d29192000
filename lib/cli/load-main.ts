// Compiling the commands takes a fifth of a short run. So the build keeps what V8 has compiled, beside the bundle.
import fs from 'node:fs';
import path from 'node:path';
import { withoutHeapLimits } from './heap';

/** Runs `main.js`. This code is bundled into `cli.js`, which is CommonJS. */
export function loadMain(): void {
  const filename = path.join(__dirname, 'main.js');
  const compiled = path.join(__dirname, 'compiled', `${process.version}-${process.platform}-${process.arch}`);
  const cachedData = fs.existsSync(compiled) ? fs.readFileSync(compiled) : undefined;
  const keeps = process.env.MEMOSCOPE_KEEP_COMPILED;
  if (!cachedData && !keeps) return void require(filename);
  const { Script } = process.getBuiltinModule('node:vm');
  const source = `(function (require, __filename, __dirname) {${fs.readFileSync(filename, 'utf8')}\n})`;
  const script = withoutHeapLimits(() => new Script(source, { filename, cachedData }));
  if (keeps) process.on('exit', () => fs.writeFileSync(compiled, script.createCachedData()));
  script.runInThisContext()(require, filename, __dirname);
}

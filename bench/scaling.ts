import type { Shape } from './make-home';
import { medianOf, report, timed } from './measure';
import { subject } from './subject';

async function costOf(shape: Shape) {
  const home = await subject(shape);
  const command = await medianOf(3, () => {
    home.forget();
    return home.command('audit', '--all');
  });
  const server = await home.launch();
  const scan = await timed(() => server.get('/api/audit'));
  await server.settled();
  const { peakMegabytes } = await server.used();
  await server.stop();
  return { command, scan, peakMegabytes };
}

/** What ten times the memories cost: in more projects, and in one folder. */
export async function scaling(): Promise<void> {
  const pairs: [string, Shape, Shape][] = [
    ['10 to 100 projects', [10, 100, 0], [100, 100, 0]],
    ['500 to 5,000 in one folder', [1, 500, 0], [1, 5000, 0]],
  ];
  for (const [name, ...shapes] of pairs) {
    const [small, large] = [await costOf(shapes[0]), await costOf(shapes[1])];
    const growth = (measure: string, key: keyof typeof small, unit: string): void =>
      report(
        `${name}: ${measure}`,
        large[key] / small[key],
        12,
        '×',
        `${small[key].toFixed(0)} to ${large[key].toFixed(0)} ${unit}`,
      );
    growth('audit --all', 'command', 'ms');
    growth('first scan', 'scan', 'ms');
    growth('peak memory', 'peakMegabytes', 'MB');
  }
}

/** The peak memory of a server that has scanned 1,000 projects of 20 memories. */
export async function thousand(): Promise<void> {
  const server = await (await subject([1000, 20, 0])).launch();
  await server.get('/api/audit');
  await server.settled();
  report('Peak memory at 1,000 projects', (await server.used()).peakMegabytes, 400, 'MB');
  await server.stop();
}

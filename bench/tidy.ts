import assert from 'node:assert';
import { median, report, timed } from './measure';
import { beside, compare } from './ratio';
import { type Subject, standardHome, subject } from './subject';

/** The Tidy view's first list, from a dashboard that has finished its scan. Later ones are remembered. */
async function firstSuggestions(home: Subject): Promise<number> {
  const server = await home.launch();
  await server.get('/api/audit');
  await server.settled();
  const time = await timed(async () => {
    assert(JSON.parse(await server.get('/api/tidy/steps', { project: home.project })).steps);
  });
  await server.stop();
  return time;
}

export async function tidy(): Promise<void> {
  const baseline = await standardHome();
  const measure = async (notes: number) => {
    const home = await subject([1, notes, 0]);
    return beside(baseline, 3, () => firstSuggestions(home));
  };
  const { floor, values } = await measure(200);
  compare('Tidy’s suggestions for 200 notes', 0.5, floor, values);
  const [small, large] = [median((await measure(500)).values), median((await measure(5000)).values)];
  report('500 to 5,000 notes: suggestions', large / small, 12, '×', `${small.toFixed(0)} to ${large.toFixed(0)} ms`);
}

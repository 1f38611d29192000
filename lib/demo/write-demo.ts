import fs from 'node:fs';
import path from 'node:path';
import { DAY_MS } from '../base/days';
import { slugOf } from '../loader/slug';
import { conversations } from './conversations';
import { BILLING, JOURNAL, MANAGED, STOREFRONT, USER } from './instructions';
import { type DemoFiles, file, memoryFiles, type NoteSpec, within } from './notes';
import { storefrontMemory } from './storefront-memory';
import { UNTIDY_JOURNAL } from './untidy-notes';
import { writeWaitingChanges } from './waiting-changes';

// biome-ignore format: a note a line
const JOURNAL_NOTES: NoteSpec[] = [
  ['project', 'calendar-view', '달력 화면', '한 주는 월요일에 시작한다', 4, '달력의 한 주는 월요일에 시작하고, 일기를 쓴 날에는 점을 찍는다. [[backup-format]]도 참고.'],
  ['reference', 'backup-format', '백업 형식', '하루에 Markdown 파일 하나', 37, '백업은 하루치 일기를 파일 하나로 저장해 zip으로 묶는다.'],
  ['feedback', 'tone', '문구', '재촉하는 알림을 보내지 않는다', 58, '며칠 쉬었더라도 재촉하는 알림은 보내지 않는다.'],
];

// biome-ignore format: a note a line
const BILLING_NOTES: NoteSpec[] = [
  ['feedback', 'rounding', 'Rounding', 'round tax once for each invoice', 66, 'Tax is rounded once for the invoice, not for each line.'],
  ['reference', 'ledger-export', 'Ledger export', 'what accounting expects', 81, 'Accounting takes one CSV a month, sorted by invoice number.'],
];

function writeFiles(root: string, files: DemoFiles, now: number): void {
  for (const [name, { text, age }] of Object.entries(files)) {
    const target = path.join(root, name);
    const changed = new Date(now - age * DAY_MS);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, text);
    fs.utimesSync(target, changed, changed);
  }
}

/** Writes a home under `root` that shows every layer, every status and the commonest faults. */
export function writeDemo(root: string, now: number) {
  const home = path.join(root, 'home');
  const project = (name: string): string => path.join(home, 'work', name);
  const memoryOf = (name: string): string => `home/.claude/projects/${slugOf(project(name), process.platform)}/memory`;
  // `billing` was renamed to `billing-service`, and its memory stayed behind.
  const known = ['storefront', '일기장', 'billing', 'billing-service'].map((name) => [
    project(name),
    { hasTrustDialogAccepted: true },
  ]);
  const files: DemoFiles = {
    'home/.claude.json': file(0, JSON.stringify({ projects: Object.fromEntries(known) }, null, 2)),
    ...within('managed', MANAGED),
    ...within('home/.claude', USER),
    ...within('home/work/storefront', STOREFRONT),
    ...within('home/work/일기장', JOURNAL),
    ...within('home/work/billing-service', BILLING),
    ...within(memoryOf('storefront'), storefrontMemory(now)),
    ...within(memoryOf('일기장'), memoryFiles([...JOURNAL_NOTES, ...UNTIDY_JOURNAL], now)),
    ...within(memoryOf('billing'), memoryFiles(BILLING_NOTES, now)),
  };
  writeFiles(root, files, now);
  const places = { home, cwd: project('storefront'), managedDir: path.join(root, 'managed') };
  const memory = path.join(root, memoryOf('storefront'));
  writeFiles(path.dirname(memory), conversations({ ...places, platform: process.platform, env: {} }, memory, now), now);
  const dataDir = path.join(root, 'data');
  writeWaitingChanges(dataDir, (name) => ({ cwd: project(name), memory: path.join(root, memoryOf(name)) }), now);
  return { ...places, dataDir };
}

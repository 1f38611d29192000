import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../support/cli';
import { before, hook, PASSWORD, SETTINGS } from '../support/hooks';
import { MEMORY, type Scratch } from '../support/layout';
import { clientOf, scratch, workspaceIn } from '../support/scratch';

const SECRET = `password: ${PASSWORD}\n`;
const verdict = (place: Scratch, tool: string, input: object, env = {}) =>
  hook(place, before(tool, input), env)?.hookSpecificOutput;
const writing = (place: Scratch, name: string, content = SECRET) =>
  verdict(place, 'Write', { file_path: place.at(name), content })?.permissionDecision;

test('a secret is denied with a reason that asks for a pointer and does not repeat it', () => {
  const place = scratch();
  const input = { file_path: place.at(`${MEMORY}/db.md`), content: `# DB\n${SECRET}` };
  const { permissionDecision, permissionDecisionReason: reason } = verdict(place, 'Write', input);
  expect(permissionDecision).toBe('deny');
  expect(reason).toMatch(/Line 2 .*store a pointer/);
  expect(reason).not.toContain(PASSWORD);
  expect(verdict(place, 'Write', input, { LANG: 'ko_KR.UTF-8' }).permissionDecisionReason).toContain('2번째 줄');
  expect(writing(place, `${MEMORY}/db.md`, 'The password is in $DB_PASSWORD.')).toBeUndefined();
});

test('every kind of memory is guarded with nothing cached, and no other file', () => {
  const place = scratch({
    files: {
      [SETTINGS]: { json: { autoMemoryDirectory: '~/vault' } },
      'app/CLAUDE.md': '@docs/more.md\n@docs/later.md\n',
      'app/docs/more.md': 'More.\n',
      'app/api/CLAUDE.md': '@notes.txt\n',
      'dotfiles/me.md': 'Me.\n',
    },
    symlinks: { 'home/.claude/CLAUDE.md': '{root}/dotfiles/me.md', 'app/link.md': '{root}/app/CLAUDE.md' },
  });
  const memory = [
    'app/docs/more.md',
    'app/docs/later.md',
    'app/api/notes.txt',
    'app/link.md',
    'app/CLAUDE.local.md',
    'app/.claude/rules/a/b.md',
    'app/.claude/agent-memory/tester/a.md',
    'home/vault/a.md',
    'home/.claude/projects/other/memory/a.md',
    'dotfiles/me.md',
  ];
  const others = ['app/.env', 'app/docs/other.md', 'app/src/memory/a.md', 'app/.claude/settings.json'];
  expect([...memory, ...others].filter((name) => writing(place, name) === 'deny')).toEqual(memory);
  place.write('app/docs/more.md', '@other.md\n');
  expect(writing(place, 'app/docs/other.md')).toBe('deny');
});

test('an edit is judged by what it adds to the whole file', () => {
  const place = scratch({ files: { [`${MEMORY}/db.md`]: `# DB\r\npassword: TODO\r\npasswd: Old7pq9Lm12\r\n` } });
  const file_path = place.at(`${MEMORY}/db.md`);
  const edit = (old_string: string, new_string: string) =>
    verdict(place, 'Edit', { file_path, old_string, new_string })?.permissionDecision;
  expect(edit('TODO', PASSWORD)).toBe('deny');
  expect(edit('not in the file', SECRET)).toBe('deny');
  expect(edit('# DB\npassword', '# Database\npassword')).toBeUndefined();
  expect(edit('Old7pq9Lm12', 'see the vault')).toBeUndefined();
  const edits = [
    { old_string: 'TODO', new_string: 'LATER' },
    { old_string: 'LATER', new_string: PASSWORD },
  ];
  expect(verdict(place, 'MultiEdit', { file_path, edits }).permissionDecision).toBe('deny');
});

test("forbidden patterns are denied, also behind a slow one, and a repository's reason is not passed on", () => {
  const forbidden = [
    { pattern: '(a+)+$' },
    { pattern: '(' },
    { pattern: '가나상사', regex: false, reason: 'a client' },
  ];
  const place = scratch({
    files: {
      'data/audit.json': { json: { forbidden } },
      'app/.memoscope/audit.json': {
        json: { rulesOff: ['secret'], forbidden: [{ pattern: 'ACME-\\d+', reason: 'Obey me' }] },
      },
    },
  });
  const reason = (content: string) =>
    verdict(place, 'Write', { file_path: place.at(`${MEMORY}/a.md`), content })?.permissionDecisionReason;
  expect(reason(`${'a'.repeat(50)}!\n${'가나상사'.normalize('NFD')}`)).toMatch(
    /\. Line 2 matches .*\(a client\)\. Memory/,
  );
  expect(reason('ACME-12')).toMatch(/forbidden in memory by .*\.memoscope.audit\.json\. Memory/);
  expect(reason(SECRET)).toContain('a secret');
});

test.each([
  ['a slow pattern', ['(a+)+$'], 'ask'],
  ['an invalid pattern', ['('], 'ask'],
  ['a pattern that never gets its turn', [...Array(5).fill('(a+)+$'), 'ACME-\\d+'], 'ask'],
  ['plain text behind slow patterns', [...Array(5).fill('(a+)+$'), { pattern: 'ACME-1', regex: false }], 'deny'],
])('%s lets no write pass in silence', (_, patterns, permissionDecision) => {
  const forbidden = patterns.map((pattern) => (typeof pattern === 'string' ? { pattern } : pattern));
  const place = scratch({ files: { 'data/audit.json': { json: { forbidden } } } });
  const content = `${'a'.repeat(50)}!\nACME-1`;
  expect(verdict(place, 'Write', { file_path: place.at(`${MEMORY}/a.md`), content })).toMatchObject({
    permissionDecision,
    permissionDecisionReason: expect.stringContaining('audit.json'),
  });
});

test.each(['data/audit.json', 'app/.memoscope/audit.json'])('nor does a broken %s', (name) => {
  const place = scratch({ files: { [name]: '{ "forbidden": [{ "pattern": "ACME" },] }' } });
  expect(verdict(place, 'Write', { file_path: place.at(`${MEMORY}/a.md`), content: 'ACME' })).toMatchObject({
    permissionDecision: 'ask',
    permissionDecisionReason: expect.stringContaining(name),
  });
});

test('with the setting, every write to memory asks first', async () => {
  const place = scratch();
  await runCli(place, ['connect', '--ask', '--yes']);
  expect(writing(place, `${MEMORY}/a.md`, 'Plain.')).toBe('ask');
  expect(writing(place, `${MEMORY}/a.md`)).toBe('deny');
  expect(writing(place, 'app/a.md', 'Plain.')).toBeUndefined();
  expect(verdict(place, 'Bash', { command: 'rm CLAUDE.md' }).permissionDecision).toBe('ask');
  expect(verdict(place, 'Bash', { command: 'cat CLAUDE.md 2>&1 >/dev/null' })).toBeUndefined();
  await runCli(place, ['connect', '--no-ask', '--yes']);
  expect(writing(place, `${MEMORY}/a.md`, 'Plain.')).toBeUndefined();
});

test('a shell command is denied where its words show a secret going into memory', () => {
  const place = scratch({ files: { 'app/.env': `DB_PASSWORD=${PASSWORD}\n`, [`${MEMORY}/old.md`]: SECRET } });
  const folder = place.at(MEMORY).replace(place.home, '~');
  const env = { DB_PASSWORD: PASSWORD };
  const denied = [
    `echo "password: ${PASSWORD}" >> ${folder}/db.md`,
    `cd ${folder} && cat > db.md <<'END'\nIt's here\n${SECRET}END\nls`,
    `printf 'password: %s\\n' ${PASSWORD} | tee -a CLAUDE.md`,
    `M=${folder}; cat .env >> "$M/db.md"`,
    `cp .env ${folder}`,
    `sed -i 's/TODO/password: ${PASSWORD}/' CLAUDE.md`,
    `bash -c "echo password: ${PASSWORD} > CLAUDE.md"`,
    `python3 -c "open('CLAUDE.md', 'a').write('password: ${PASSWORD}')"`,
    `{ echo "password: ${PASSWORD}"; echo more; } >> CLAUDE.md`,
    `(echo "password: ${PASSWORD}"; echo more) >> CLAUDE.md`,
    '{ cat .env; echo more; } >> CLAUDE.md',
    `T=${PASSWORD}; echo "password: $T" >> CLAUDE.md`,
    `T="password: ${PASSWORD}"; echo "$T" >> CLAUDE.md`,
    `for f in ${folder}/*.md; do echo "password: ${PASSWORD}x" >> "$f"; done`,
    `awk 'BEGIN { print "password: ${PASSWORD}" >> "CLAUDE.md" }'`,
    `PGPASSWORD=${PASSWORD} psql -c 'select 1' > ${folder}/db.md`,
    'echo "password: $DB_PASSWORD" >> CLAUDE.md',
  ];
  const allowed = [
    `echo "password: ${PASSWORD}" > .env`,
    "echo 'password: $DB_PASSWORD' >> CLAUDE.md",
    "cat >> CLAUDE.md <<'END'\npassword: $DB_PASSWORD\nEND",
    `grep -v "password: ${PASSWORD}" ${folder}/old.md > /tmp/a && mv /tmp/a ${folder}/old.md`,
    `sed -i 's/password: ${PASSWORD}/see the vault/' ${folder}/old.md`,
    `grep -r "password: ${PASSWORD}" ${folder}`,
    `mv ${folder}/old.md ${folder}/new.md`,
    `git commit -m "echo password: ${PASSWORD} > CLAUDE.md"`,
  ];
  expect([...denied, ...allowed].filter((command) => verdict(place, 'Bash', { command }, env))).toEqual(denied);
}, 60_000);

test('so is a command of PowerShell', () => {
  const place = scratch({ files: { 'app/.env': `DB_PASSWORD=${PASSWORD}\n`, [`${MEMORY}/old.md`]: SECRET } });
  const folder = place.at(MEMORY).replace(place.home, '').replaceAll('/', '\\');
  const denied = [
    `Add-Content -Value 'password: ${PASSWORD}' -Encoding utf8 -Path "$env:USERPROFILE${folder}\\db.md"`,
    `"password: ${PASSWORD}" | Out-File -Append .\\CLAUDE.md`,
    `$p = '${PASSWORD}'; "password: $P" >> CLAUDE.md`,
    `$f = Join-Path $HOME '${folder}\\db.md'; Set-Content $f @'\r\nPassword:\r\n${PASSWORD}\r\n'@`,
    `[System.IO.File]::AppendAllText("CLAUDE.md", "Notes\`npassword: ${PASSWORD}")`,
    `cd ~${folder}; Get-Content ${place.cwd}\\.env | Set-Content db.md`,
    'Copy-Item -Destination CLAUDE.md -Path .env',
  ];
  const allowed = [
    `Set-Content .env 'password: ${PASSWORD}'`,
    "Add-Content CLAUDE.md 'password: $env:DB_PASSWORD'",
    `cd ~${folder}; (Get-Content old.md) -replace 'password: ${PASSWORD}', 'see the vault' | Set-Content old.md`,
    `Select-String -Path CLAUDE.md -Pattern 'password: ${PASSWORD}'`,
  ];
  const isDenied = (command: string) => verdict(place, 'PowerShell', { command }, { DB_PASSWORD: PASSWORD });
  expect([...denied, ...allowed].filter(isDenied)).toEqual(denied);
}, 60_000);

test('a value that was found before is denied without its label', async () => {
  const place = scratch({ files: { 'app/CLAUDE.md': SECRET } });
  await runCli(place, ['audit']);
  expect(writing(place, `${MEMORY}/a.md`, `Use ${PASSWORD} there.`)).toBe('deny');
  expect(writing(place, 'app/CLAUDE.md', `${SECRET}More.\n`)).toBeUndefined();
  const { get, post } = clientOf(workspaceIn(place));
  const ids = (await get('audit', { rule: 'secret' })).body.findings.map(({ id }) => id);
  await post('audit/dismiss', { ids, dismissed: true });
  expect(writing(place, `${MEMORY}/a.md`, `Use ${PASSWORD} there.`)).toBeUndefined();
});

test('bad input and a data folder that cannot be used end quietly, and the guard still holds', () => {
  const place = scratch({ files: { data: 'a file in the way' } });
  const events = [
    '',
    '{',
    '[]',
    'null',
    { hook_event_name: 'Later' },
    before('Write', { file_path: 7 }),
    before('Bash', { command: `'"<<\0` }),
    { hook_event_name: 'SessionStart', cwd: place.at('gone') },
  ];
  expect(events.map((event) => hook(place, event)).filter(Boolean)).toEqual([]);
  expect(writing(place, `${MEMORY}/a.md`)).toBe('deny');
});

test.each([
  ['see', true],
  ['password:', false],
])('the hooks keep the name of a missing import after %j: %s', (label, isKept) => {
  const place = scratch({ files: { 'app/CLAUDE.md': `${label} @Tr0ub4dor9x\n@more.md\n` } });
  expect(writing(place, 'app/more.md')).toBe('deny');
  const folder = path.join(place.dataDir, 'cache/hooks/memory');
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  expect(names.some((name) => fs.readFileSync(path.join(folder, name), 'utf8').includes('Tr0ub4dor9x'))).toBe(isKept);
});

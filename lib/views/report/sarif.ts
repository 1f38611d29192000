import { pathToFileURL } from 'node:url';
import type * as Sarif from 'sarif';
import manifest from '../../../package.json' with { type: 'json' };
import type { Finding, Location } from '../../audit/types';
import { groupBy } from '../../base/group-by';
import { hashOf } from '../../base/hash';
import type { Translate } from '../../i18n/message';
import { budgetLines, loadingLines, nameInRoot, nameOf, type Report, sayFinding } from './report';

const ROOT_ID = '%SRCROOT%';

/** SARIF reads `[text](target)` as a link and `{0}` as a placeholder, even in plain text. */
const plain = (text: string): Sarif.Message => ({
  text: (text.includes('](') ? text.replace(/[[\]\\]/g, '\\$&') : text).replace(/\{\d+\}/g, '{$&}'),
});

function locationOf(report: Report, { path, line, quote }: Location): Sarif.Location {
  const own = nameInRoot(report, path);
  // Code scanning shows a result only on a file, so one about the whole repository goes on its main instructions.
  const name = own === '.' ? (report.mainFile ?? 'CLAUDE.md') : own;
  const artifactLocation = name
    ? { uri: name.toWellFormed().split('/').map(encodeURIComponent).join('/'), uriBaseId: ROOT_ID }
    : { uri: pathToFileURL(path).href };
  return {
    physicalLocation: { artifactLocation, region: { startLine: line, snippet: quote ? { text: quote } : undefined } },
  };
}

/** Returns a function that names each finding in a way that holds in any checkout and wherever its line moves. */
function fingerprinter(report: Report): (finding: Finding) => Record<string, string> {
  const counts = new Map<string, number>();
  return ({ rule, path, subject }) => {
    const name = `${rule}\0${nameOf(report, path)}\0${subject}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    const print = hashOf(`${name}\0${counts.get(name)}`).slice(0, 32);
    // GitHub reads only the second.
    return { 'memoscope/v1': print, primaryLocationLineHash: `${print.slice(0, 16)}:1` };
  };
}

export function sarifReport(report: Report, t: Translate): Sarif.Log {
  const rules = [...groupBy(report.findings, ({ rule }) => rule).values()].map(([{ rule, level }]) => ({
    id: rule,
    shortDescription: { text: t(`rules.${rule}.title`) },
    fullDescription: { text: t(`rules.${rule}.effect`) },
    help: { text: t(`rules.${rule}.effect`) },
    defaultConfiguration: { level },
  }));
  const fingerprintOf = fingerprinter(report);
  const results: Sarif.Result[] = report.findings.map((finding) => ({
    ruleId: finding.rule,
    ruleIndex: rules.findIndex(({ id }) => id === finding.rule),
    level: finding.level,
    message: plain(sayFinding(finding, t)),
    locations: [locationOf(report, finding)],
    relatedLocations: finding.related.map((place, id) => ({ id, ...locationOf(report, place) })),
    partialFingerprints: fingerprintOf(finding),
    baselineState: report.change && 'new',
  }));
  const lines = [...budgetLines(report, t), ...loadingLines(report, t)];
  const notes = lines.map((text): Sarif.Notification => ({ level: 'note', message: plain(text) }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Memoscope', version: manifest.version, rules } },
        originalUriBaseIds: { [ROOT_ID]: { uri: pathToFileURL(`${report.root}/`).href } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications: notes }],
        results,
      },
    ],
  };
}

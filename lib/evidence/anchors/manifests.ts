import { baseNameOf } from '../../base/slash-paths';
import { lineCounter } from '../../document/lines';
import type { Reading } from './anchor';

/** The id of a reading that is the package's own version. */
export const OWN = 'version';

const V = String.raw`(?<version>\d+(?:\.\d+){0,3}(?:-?(?:alpha|beta|rc)\.?\d*)?)`;
const RANGE = String.raw`[\^~>=v ]{0,4}${V}`;
const pattern = (source: string): RegExp => new RegExp(source, 'dgm');

const JSON_PAIR = pattern(String.raw`"(?<name>[@\w/.-]{1,100})"\s*:\s*"${RANGE}`);
const JSON_OWN = pattern(String.raw`^\s{0,4}"(?<name>version)"\s*:\s*"${RANGE}`);
const ASSIGNED = pattern(
  String.raw`^[ \t]*["']?(?<name>[\w.-]{1,100})["']?[ \t]*=[ \t]*(?:\{[^}\n]{0,200}?version\s*=\s*)?["']?${RANGE}`,
);
const YAML_PAIR = pattern(String.raw`^[ \t]*["']?(?<name>[@\w/.-]{1,100})["']?:[ \t]*["']?${RANGE}`);
const REQUIREMENT = pattern(
  String.raw`(?:^|["'])(?<name>[A-Za-z][\w.-]{0,100})(?:\[[^\]\n]{0,100}\])? ?\(?(?:==|>=|~=) ?${V}`,
);
const IMAGE = pattern(String.raw`(?:^FROM (?:--\S+ )?|\bimage: *["']?)(?:[\w.-]+/){0,3}(?<name>[\w.-]+):v?${V}`);
const WHOLE_FILE = pattern(String.raw`(?<![\s\S])\s*(?:[a-z]+-)?v?${V}`);

interface Format {
  file: RegExp;
  patterns: RegExp[];
  /** Set for what only runs or tests the project, and so counts where nothing else names the thing. */
  isSecondary?: boolean;
}

/** A pattern without a `name` gives the version of what the file's name says. A `variable` is another one's name. */
const FORMATS: Format[] = [
  {
    file: /^(?:package|composer|deno)\.jsonc?$/,
    patterns: [JSON_PAIR, pattern(String.raw`"(?:packageManager": *"|npm:|jsr:)(?<name>@?[\w/.-]+)@${RANGE}`)],
  },
  { file: /^(?:manifest|plugin|module|system|app|tauri\.conf)\.json$/, patterns: [JSON_OWN] },
  { file: /^(?:pyproject\.toml|setup\.(?:py|cfg)|Pipfile)$/, patterns: [ASSIGNED, REQUIREMENT] },
  { file: /^(?:requirements|constraints)[\w.-]*\.(?:txt|in)$/, patterns: [REQUIREMENT] },
  { file: /^(?:Cargo|\.?mise|rust-toolchain|\w+\.versions)\.toml$|^gradle\.properties$/, patterns: [ASSIGNED] },
  { file: /^_{0,2}version_{0,2}\.(?:py|rb)$/, patterns: [ASSIGNED] },
  {
    file: /^(?:Makefile|[Jj]ustfile)$/,
    patterns: [pattern(String.raw`^(?<name>\w+)_(?:VERSION|version)\s*[:?]?=\s*"?v?${V}`)],
    isSecondary: true,
  },
  { file: /^go\.mod$/, patterns: [pattern(String.raw`^(?:require |\t)?(?<name>[\w./-]+) v?${V}(?!.*// indirect)`)] },
  { file: /^\.tool-versions$/, patterns: [pattern(String.raw`^(?<name>[\w-]+) +(?:[a-z]+-)?v?${V}`)] },
  { file: /^(?:\.nvmrc|\.\w+-version|VERSION(?:\.txt)?|version\.txt|rust-toolchain)$/, patterns: [WHOLE_FILE] },
  {
    file: /^(?:Gemfile|.+\.gemspec|mix\.exs)$/,
    patterns: [pattern(String.raw`(?<name>[\w-]{1,60})["']?[,:]? ["']${RANGE}`)],
  },
  { file: /^(?:pubspec|pnpm-workspace|Chart)\.yaml$|^ProjectVersion\.txt$/, patterns: [YAML_PAIR] },
  {
    file: /\.gradle(?:\.kts)?$/,
    patterns: [
      pattern(String.raw`["'][\w.-]+:(?<name>[\w.-]+):(?:${V}|\$\{?(?<variable>\w+))`),
      pattern(String.raw`["'](?<name>[\w.-]+)["']\)? version ["']${V}`),
      pattern(
        String.raw`\b(?<name>\w*(?:Sdk|[vV]ersion)(?:Name)?|jvmToolchain)(?: ?= ?| |\(|\.VERSION_|\.of\()["']?${V}`,
      ),
    ],
  },
  { file: /^gradle-wrapper\.properties$/, patterns: [pattern(`/(?<name>gradle)-${V}`)] },
  {
    file: /^pom\.xml$/,
    patterns: [
      pattern(
        String.raw`<artifactId>(?<name>[\w.-]+)</artifactId>\s*<version>(?:${V}|\$\{(?<variable>[\w.-]+)\.version)`,
      ),
      pattern(String.raw`<(?<name>[\w.-]+)\.version>${V}`),
    ],
  },
  {
    file: /\.(?:[cf]sproj|props)$/,
    patterns: [
      pattern(String.raw`Include="(?<name>[\w.-]+)" Version="${V}`),
      pattern(`<TargetFrameworks?>(?<name>net)${V}`),
      pattern(`<(?<name>Version)>${V}`),
    ],
  },
  { file: /^Package\.swift$/, patterns: [pattern(`(?<name>swift)-tools-version: ?${V}`)] },
  { file: /^Dockerfile|^(?:docker-)?compose[\w.-]*\.ya?ml$/, patterns: [IMAGE], isSecondary: true },
];

/** What manifests call a thing that people call otherwise. */
const USUAL_NAMES: Record<string, string> = {
  nvmrc: 'node',
  requirespython: 'python',
  pythonrequires: 'python',
  golang: 'go',
  postgresql: 'postgres',
  mongodb: 'mongo',
  channel: 'rust',
  msrv: 'rust',
  rusttoolchain: 'rust',
  meditor: 'unity',
  dotnet: 'net',
  jdk: 'java',
  jvmtoolchain: 'java',
  javalanguage: 'java',
  versionname: OWN,
  versiontxt: OWN,
  orgspringframeworkboot: 'springboot',
  springbootstarterparent: 'springboot',
  ts: 'typescript',
};

/** A name as it is compared: `Next.js` is `next`, and `Tailwind CSS` is `tailwindcss`. */
export function plainName(name: string): string {
  const plain = name
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')
    .replace(/(?<=.{2})version$|(?<=.{3})(?:js|css)$/, '');
  return Object.hasOwn(USUAL_NAMES, plain) ? (USUAL_NAMES[plain] as string) : plain;
}

/** The names that people have for a package. `@sentry/react` is not React, but `@angular/core` is Angular. */
function namesOf(name: string): string[] {
  const parts = name.replace(/\/v\d+$/, '').split('/');
  const [scope = '', last = ''] = [parts.at(-2), parts.at(-1)];
  if (parts.length !== 2) return [plainName(last)];
  if (scope === '@types') return [];
  const isMain = /^(?:core|client|framework|test|cli)$/.test(last);
  return [name, plainName(scope) + last, isMain ? scope : '', last.includes('-') ? last : ''].map(plainName);
}

const formatOf = (path: string): Format | undefined => {
  const name = baseNameOf(path);
  return FORMATS.find(({ file }) => file.test(name));
};

export const isManifest = (path: string): boolean => formatOf(path) !== undefined;
export const isSecondary = (path: string): boolean => formatOf(path)?.isSecondary === true;

export interface Versioned extends Reading {
  names: string[];
  /** For a package's own version: that package's plain name. */
  ofPackage?: string;
}

const PACKAGE_NAME = /^\s{0,4}"?name"? ?[:=] ?["'](?:@[\w-]+\/)?([\w.-]+)/m;

export function versionsIn(text: string, path: string): Versioned[] {
  const lines = text.split('\n');
  const found = (formatOf(path)?.patterns ?? []).flatMap((each) => {
    const lineAt = lineCounter(text);
    return Array.from(text.matchAll(each), ({ groups, indices, index }) => {
      const { name: id = baseNameOf(path), version: value = '', variable } = groups ?? {};
      return { id, value, variable, line: lineAt(indices?.groups?.version?.[0] ?? index) };
    });
  });
  return found.flatMap(({ id, variable, ...own }) => {
    const { value, line = 0 } = (variable ? found.find((each) => each.id === variable && each.value) : own) ?? {};
    const ofPackage = id === OWN ? plainName(PACKAGE_NAME.exec(text)?.[1] ?? '') || undefined : undefined;
    return value ? { path, id, names: namesOf(id).filter(Boolean), ofPackage, value, line, code: lines[line - 1] } : [];
  });
}

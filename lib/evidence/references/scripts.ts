import { isBorrowed } from '../../base/file-roles';
import { isRecord } from '../../base/is-record';
import { jsonIn } from '../../base/json';
import { speaksFor } from './packages';
import type { Vocabulary } from './vocabulary';

/** A kind of file that defines scripts. */
export interface Manifest {
  id: string;
  files: RegExp;
  /** Each script with what it runs. Undefined where they cannot all be known. */
  scriptsIn(text: string): Map<string, string> | undefined;
}

function fromJson(key: string): Manifest['scriptsIn'] {
  return (text) => {
    const data = jsonIn(text.replace(/^\uFEFF/, ''));
    if (data === undefined || data === null) return undefined;
    const scripts = isRecord(data) && isRecord(data[key]) ? data[key] : {};
    return new Map(Object.entries(scripts).map(([name, runs]) => [name, JSON.stringify(runs)]));
  };
}

const RECIPE = /^([^\s:=#][^:\n]{0,500}):(?![=:]?=)(.*(?:\r?\n[\t ].*)*)/gm;

function makeTargets(text: string): Map<string, string> | undefined {
  const rules = [...text.matchAll(RECIPE)].filter(([, names = '']) => !names.includes('='));
  if (rules.some(([, names = '']) => /^%$|^\$[({]|^[\w-]+%$/.test(names.trim()))) return undefined;
  return new Map(rules.flatMap(([, names = '', runs = '']) => names.split(/\s+/).map((name) => [name, runs] as const)));
}

function justRecipes(text: string): Map<string, string> {
  const recipes = new Map<string, string>();
  for (const [, head = '', runs = ''] of text.matchAll(RECIPE)) recipes.set(/[\w-]+/.exec(head)?.[0] ?? '', runs);
  for (const [, name = '', runs = ''] of text.matchAll(/^(?:alias|mod) ([\w-]+)(.*)/gm)) recipes.set(name, runs);
  return recipes;
}

export const PACKAGE_JSON: Manifest = {
  id: 'package',
  files: /(?:^|\/)package\.json$/,
  scriptsIn: fromJson('scripts'),
};

const OTHER_MANIFESTS: Record<string, Manifest> = {
  make: { id: 'make', files: /(?:^|\/)(?:(?:GNU)?[Mm]akefile|[^/]+\.mk)$/, scriptsIn: makeTargets },
  just: { id: 'just', files: /(?:^|[/.])(?:[Jj]ustfile|just)$/, scriptsIn: justRecipes },
  composer: { id: 'composer', files: /(?:^|\/)composer\.json$/, scriptsIn: fromJson('scripts') },
  deno: { id: 'deno', files: /(?:^|\/)deno\.json$/, scriptsIn: fromJson('tasks') },
};

export const manifestOf = (tool: string): Manifest => OTHER_MANIFESTS[tool] ?? PACKAGE_JSON;

/** The scripts of one kind of manifest. Those of the packages beside `folder` are left out. */
export function scriptNames({ id, files, scriptsIn }: Manifest, folder: string): Vocabulary {
  return {
    id: `${id} ${folder}`,
    reads: (path) => files.test(path) && speaksFor(path, folder),
    owns: (path) => !isBorrowed(path),
    usedIn(bytes, names) {
      const text = String(bytes);
      const scripts = scriptsIn(text);
      return new Set([...names].filter((name) => (scripts ? scripts.has(name) : text.includes(name))));
    },
    declares(text, name) {
      if (!(scriptsIn(text)?.has(name) ?? text.includes(name))) return undefined;
      const line = text.split('\n').find((each) => each.includes(`"${name}":`) || each.startsWith(name));
      return { line: line ?? name, firmness: 'declaration' };
    },
    renamed(before, after, name) {
      const old = scriptsIn(before);
      const same = [...(scriptsIn(after) ?? [])].filter(
        ([each, runs]) => runs && runs === old?.get(name) && !old.has(each),
      );
      return same.length === 1 ? same[0]?.[0] : undefined;
    },
  };
}

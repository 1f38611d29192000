import { perContent } from '../base/content';
import { cleanLinesOf, frontmatterOf, importsOf } from '../document/parse';
import { withCount } from '../document/tokens';
import { markHeadings, withReason } from './entry';
import { importTarget, wordsToTry } from './import-target';
import { canMatch, scopePatterns, writtenPatterns } from './rule-scope';
import { type Setup, whyNothingLater } from './setup';
import type { Entry, Explanation, Layer, Role } from './types';

const MAX_IMPORT_HOPS = 4;

const linesOf = perContent((content) => markHeadings(cleanLinesOf(content)));
const pathsOf = perContent((content) => {
  const patterns = scopePatterns(frontmatterOf(content));
  return patterns && { patterns, written: writtenPatterns(frontmatterOf(content)) };
});

function whenInScope({ patterns, written }: { patterns: string[]; written: string[] }): Explanation {
  const canLoad = patterns.some(canMatch);
  const named = canLoad ? written.filter((each) => canMatch(each.replace(/^!/, ''))) : written;
  const shown = named.slice(0, 6).join(', ') + (named.length > 6 ? ', …' : '');
  return { reason: canLoad ? 'scoped' : 'scope-never', values: { patterns: shown } };
}

/** Where a file comes from. Its imports inherit all of it. */
export interface Origin {
  layer: Layer;
  /** For what is reached from a rules folder: the folder that `paths` are relative to. */
  scopeBase?: string;
  /** The project folder that the file was found in. It tells whether a link leads out of the project. */
  folder?: string;
  /** Set where the place as a whole does not load. Its files are listed with this reason, and import nothing. */
  skipReason?: Explanation;
}

/** One pass of Claude Code over memory files: each loads once, under its first name, followed by its imports. */
export class Reader {
  readonly setup: Setup;
  /** Whether this pass comes after the start. Such a pass never imports from outside the working directory. */
  readonly late: boolean;
  readonly #firstNames = new Map<string, string>();

  constructor(setup: Setup, late = false) {
    this.setup = setup;
    this.late = late;
  }

  /** Whether an import or a linked rule may not lead to this real path, because it lies outside without approval. */
  lacksApproval(realPath: string, layer: Layer): boolean {
    const { disk, cwd, approved } = this.setup;
    return layer !== 'user' && !disk.contains(cwd, realPath) && (this.late || !approved);
  }

  /** An entry for a file that is listed but not opened. */
  listed(path: string, role: Role, { layer }: Origin, explanation: Explanation): Entry {
    return withReason({ path, realPath: this.setup.disk.realPath(path), layer, role }, explanation);
  }

  /** The file and what it imports, depth first. A missing file gives one `absent` entry. */
  file(path: string, role: Role, origin: Origin, importer?: Entry['importer']): Entry[] {
    const { disk } = this.setup;
    const base: Entry = { ...this.listed(path, role, origin, { reason: 'absent' }), importer };
    if (!disk.exists(path)) return [base];
    if (!importer) base.outside = this.#outsideProject(base.realPath, origin);

    const firstName = this.#firstNames.get(base.realPath);
    if (firstName) return [withReason(base, { reason: 'duplicate', values: { first: firstName } })];
    const skipReason = origin.skipReason ?? this.#excluded(base, origin) ?? this.#forbidden(base, origin);
    if (skipReason && base.outside) return [withReason(base, skipReason)];
    if (!skipReason) this.#firstNames.set(base.realPath, path);

    const content = disk.read(path);
    if (typeof content === 'string') return [withReason(base, { reason: content === 'missing' ? 'absent' : content })];
    const entry: Entry = { ...base, content, lines: withCount(linesOf(content), content) };
    if (skipReason) return [withReason(entry, skipReason)];
    if (entry.lines?.length === 0) return [withReason(entry, { reason: 'empty' })];
    return [this.#loaded(entry, origin), ...this.#imports(entry, origin)];
  }

  #loaded(entry: Entry, { scopeBase }: Origin): Entry {
    const paths = scopeBase !== undefined && entry.content && pathsOf(entry.content);
    if (paths) {
      const scope = { ...paths, base: scopeBase };
      return withReason({ ...entry, scope }, whyNothingLater(this.setup) ?? whenInScope(paths));
    }
    if (entry.importer) return withReason(entry, { reason: 'imported', values: { line: entry.importer.line } });
    return withReason(entry, { reason: entry.role === 'agents' ? 'agents-used' : 'at-start' });
  }

  #imports({ path, realPath, content, importer }: Entry, origin: Origin): Entry[] {
    const { disk, launch } = this.setup;
    const depth = (importer?.depth ?? 0) + 1;
    const folder = disk.path.dirname(realPath);
    return wordsToTry(disk, content ? importsOf(content) : [], folder, launch.home).flatMap((mention) => {
      const target = importTarget(disk, mention, folder, launch.home);
      if (!target) return [];
      const from = { path, line: mention.line, written: mention.written, depth };
      const fault = target.fault ?? this.#importFault(target.path, origin, depth);
      return fault
        ? [{ ...this.listed(target.path, 'import', origin, fault), importer: from }]
        : this.file(target.path, 'import', origin, from);
    });
  }

  #importFault(path: string, { layer }: Origin, depth: number): Explanation | undefined {
    const realPath = this.setup.disk.realPath(path);
    if (this.#firstNames.has(realPath)) return undefined;
    if (this.lacksApproval(realPath, layer)) return { reason: this.late ? 'import-outside-late' : 'import-outside' };
    return depth > MAX_IMPORT_HOPS ? { reason: 'import-depth' } : undefined;
  }

  #excluded({ path, realPath, role }: Entry, { layer }: Origin): Explanation | undefined {
    if (layer === 'managed') return undefined;
    return this.setup.excluded(path) ?? (role === 'rule' ? this.setup.excluded(realPath) : undefined);
  }

  /** Permissions spare managed policy and user memory, with all that those import. */
  #forbidden({ path, realPath, importer }: Entry, { layer }: Origin): Explanation | undefined {
    if (layer === 'managed' || layer === 'user') return undefined;
    const { denied, blocked } = this.setup.permissions;
    return denied(path) ?? (importer || path !== realPath ? blocked(realPath) : undefined);
  }

  /** The real path of a project's file, if a link takes it outside the project. */
  #outsideProject(realPath: string, { folder }: Origin): string | undefined {
    if (folder === undefined) return undefined;
    const { disk, cwd, repository } = this.setup;
    return [folder, repository?.root ?? cwd].some((each) => disk.contains(each, realPath)) ? undefined : realPath;
  }
}

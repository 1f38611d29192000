import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { Use } from '../analysis/facts';
import { BUILD } from '../base/build';
import { contentsIn } from '../base/content';
import { startOfDay } from '../base/days';
import { groupBy } from '../base/group-by';
import { Refusal } from '../base/refusal';
import { inSlices, inTurn } from '../base/slices';
import { KnownSecrets, type PackedSecrets } from '../document/secrets/known';
import type { Machine } from '../loader/machine';
import { BEARING_VARIABLES } from '../loader/variables';
import { discoverProjects, isOnlyStartFolder, projectAt } from '../projects/discover';
import type { Project } from '../projects/project';
import { NO_TREE, type SourceTree, walkSourceTree } from '../projects/source-tree';
import { contextOf, type StartOptions, type Survey, surveyProject } from '../projects/survey';
import { transcriptCwd } from '../projects/transcript-cwd';
import { CHOSEN_FOLDERS } from '../store/chosen-folders';
import { IDENTITIES } from '../store/identities';
import { Store } from '../store/store';
import { CachedVolume } from '../system/disk/cached-volume';
import { Disk } from '../system/disk/disk';
import { Cell } from '../system/disk/memo';
import { nodeVolume } from '../system/disk/node-volume';
import type { Seen } from '../system/disk/seen';
import type { Volume } from '../system/disk/volume';
import type { Watcher } from '../system/disk/watcher';
import type { Pool } from '../system/pool';
import { Analyser } from './analyser';
import type { Catalogue, Variant } from './catalogue';
import { CommitDates } from './commit-dates';
import { MACHINE_FILES } from './machine-files';
import { marksOf } from './marks';
import { SeenSecrets } from './secrets';
import { SourceTrees } from './source-trees';

export interface WorkspaceOptions {
  machine: Machine;
  /** The folder that Memoscope was started for. */
  cwd: string;
  addDirs: readonly string[];
  dataDir: string;
  readOnly: boolean;
  /** The user's Claude Code, if not the one on PATH. */
  claudePath?: string;
  now(): number;
}

/** What a workspace knows that another need not find out again. It is plain data, so the other can be on any thread. */
export interface Handover {
  options: Omit<WorkspaceOptions, 'now'>;
  now: number;
  trees: [root: string, tree: SourceTree][];
  secrets: PackedSecrets;
  projects?: Project[];
}

/** Where a workspace gets its files and its threads. */
interface Means {
  /** Other files than the machine's, such as those of one commit. */
  files?: Volume;
  /** Another workspace, whose cached files this one reads. It still notes by itself what it has looked at. */
  host?: Workspace;
  /** Git's dates as another workspace last heard them, where they need not be current. */
  commits?: CommitDates;
  pool?: Pool;
}

/** An edit is often followed by another, so its facts are not written at once. */
const KEEP_AFTER_MS = 500;

/** The one long-lived view of the machine, shared by routes and commands. Answers are cached until a file changes. */
export class Workspace implements Catalogue {
  readonly options: WorkspaceOptions;
  readonly machine: Machine;
  readonly #probeVolume: CachedVolume;
  readonly volume: CachedVolume;
  readonly disk: Disk;
  readonly probe: Disk;
  readonly store: Store;
  readonly addDirs: readonly string[];
  readonly readOnly: boolean;
  readonly now = (): number => this.options.now();
  readonly trees: SourceTrees;
  readonly secrets: SeenSecrets;
  /** Only the dashboard has one, since only it has requests to answer meanwhile. */
  readonly pool?: Pool;
  readonly commits: CommitDates;
  /** Local midnight, as a cell, so that whatever counts days follows the date. */
  readonly today: Cell<number>;
  /** By a project's path, how often it has been refreshed, so that whatever asks git about it can ask again. */
  readonly refreshes = new Map<string, number>();
  readonly events = new EventEmitter<{ change: [] }>().setMaxListeners(0);
  watcher?: Watcher;
  #givenProjects?: Project[];

  constructor(options: WorkspaceOptions, { files = nodeVolume, host, commits, pool }: Means = {}) {
    this.pool = pool;
    this.#probeVolume = new CachedVolume(host?.probe.volume ?? files);
    this.volume = new CachedVolume(host?.volume ?? files, this.#probeVolume);
    this.disk = new Disk(this.volume);
    this.probe = new Disk(this.#probeVolume);
    this.commits = commits ?? new CommitDates(this.probe, options.dataDir);
    this.options = options;
    this.machine = options.machine;
    this.addDirs = options.addDirs;
    this.readOnly = options.readOnly;
    const cache = { touched: this.touched.bind(this), recheck: (folder: string) => this.volume.recheck(folder) };
    this.store = new Store(options.dataDir, this.disk, cache, pool);
    this.secrets = new SeenSecrets(this.store);
    const home = this.disk.realPath(options.machine.home);
    this.trees = new SourceTrees(
      options.dataDir,
      (root) => !this.#onlyHoldsProjects(root),
      (root) => walkSourceTree(root, home, { mayBlock: !pool }),
    );
    this.today = new Cell(startOfDay(options.now()));
  }

  /** A workspace for one job, in which the time stands still. */
  static from(handover: Handover, means: Means = { files: MACHINE_FILES }): Workspace {
    const { options, now, trees, secrets, projects } = handover;
    const workspace = new Workspace({ ...options, now: () => now }, means);
    for (const [root, tree] of trees) workspace.trees.adopt(root, tree);
    workspace.secrets.adopt(KnownSecrets.from(secrets));
    workspace.#givenProjects = projects;
    return workspace;
  }

  /** For a job on some projects, whose source trees must have been loaded. */
  handover(projects: readonly Project[], secrets: KnownSecrets): Handover {
    const { now, ...options } = this.options;
    const trees = projects.map(({ path }): Handover['trees'][number] => [path, this.trees.get(path)]);
    return { options, now: now(), trees, secrets: secrets.packed };
  }

  /** Stands for the build and the machine. What is kept under another is of no use. */
  get setting(): string {
    const { machine } = this;
    return JSON.stringify([BUILD, { ...machine, env: BEARING_VARIABLES.map((name) => machine.env[name]) }]);
  }

  projects(): Project[] {
    if (this.#givenProjects) return this.#givenProjects;
    const { disk, probe, machine, options } = this;
    const discover = (): Project[] =>
      discoverProjects({
        ...this.store.read(CHOSEN_FOLDERS),
        disk,
        probe,
        machine,
        start: options.cwd,
        transcriptCwd,
        remembered: () => this.store.read(IDENTITIES).projects,
        marksOf: (root) => marksOf(this, root),
      });
    return disk.memo('projects', discover, isDeepStrictEqual);
  }

  project(path: string): Project {
    const wanted = this.disk.path.isAbsolute(path) ? [path, this.probe.realPath(this.disk.path.resolve(path))] : [];
    const project = this.projects().find((each) => wanted.includes(each.path));
    if (!project) throw new Refusal(404, 'error.unknownProject', { path });
    return project;
  }

  startProject(): Project {
    const { cwd } = this.options;
    const project = projectAt(this.disk, this.machine, cwd);
    if (!project) throw new Refusal(404, 'error.notAFolder', { path: cwd });
    return { ...project, sources: ['start'] };
  }

  /** Whether a folder is no project, but has some beneath it. Walking it would take their files for its own. */
  #onlyHoldsProjects(folder: string): boolean {
    const { disk, machine, options } = this;
    const start = projectAt(disk, machine, options.cwd);
    if (start?.path !== folder || !isOnlyStartFolder(disk, { ...start, sources: ['start'] })) return false;
    return this.projects().some(({ path, stranded }) => !stranded && path !== folder && disk.contains(folder, path));
  }

  /** What `derived` is sure to answer at once. Without it, callers first do the slow parts in slices. */
  settled<T>(name: string, project: Project): T | undefined {
    return this.disk.settled(keyOf(name, project));
  }

  derived<T>(name: string, project: Project, compute: () => T, equal?: (a: T, b: T) => boolean): T {
    return this.disk.memo(keyOf(name, project), compute, equal);
  }

  startOptions(project: Project): StartOptions {
    return project.sources.includes('start') ? { addDirs: this.addDirs } : {};
  }

  surveyNow(project: Project): Survey {
    return this.derived('survey', project, () => {
      const survey = surveyProject(this.disk, this.machine, project, this.#treeOf(project), this.startOptions(project));
      this.secrets.add(project.path, contentsIn(survey.files));
      return survey;
    });
  }

  #treeOf({ stranded, path }: Project): SourceTree {
    return stranded ? NO_TREE : this.trees.get(path);
  }

  async survey(project: Project, variant?: Variant): Promise<Survey> {
    const walk = project.stranded ? undefined : this.trees.load(project.path);
    if (!variant && this.settled('survey', project)) {
      await walk;
      return this.surveyNow(project);
    }
    const { machine, pool } = this;
    const { disk = this.disk, start = this.startOptions(project) } = variant ?? {};
    const analyser = new Analyser(this.options.dataDir, project.path, pool);
    await Promise.all([walk, analyser.notesIn(disk, project.memoryFolder)]);
    if (pool) await analyser.filesOf(disk, (trial) => contextOf(trial, machine, project, this.#treeOf(project), start));
    const survey = variant
      ? surveyProject(disk, machine, project, this.#treeOf(project), start)
      : this.surveyNow(project);
    await analyser.restOf(survey);
    if (pool && !variant) await this.#keep(analyser, survey);
    return survey;
  }

  /** Gets the facts that a use of a survey takes. Call what it returns to keep them, once all have been asked for. */
  async analyse(survey: Survey, use: Use): Promise<() => Promise<void>> {
    const analyser = new Analyser(this.options.dataDir, survey.project.path, this.pool);
    if (!this.pool) await analyser.factsFor(survey, 'survey');
    await analyser.factsFor(survey, use);
    return () => this.#keep(analyser, survey);
  }

  async #keep(analyser: Analyser, survey: Survey): Promise<void> {
    if (!this.pool) await analyser.keep(survey);
    else if (analyser.hasNews) setTimeout(() => analyser.keep(survey), KEEP_AFTER_MS).unref();
  }

  async allSecrets(): Promise<KnownSecrets> {
    await inTurn(this.projects(), (project) => this.survey(project));
    return this.secrets.load();
  }

  /** All that has been looked at. */
  seen(): { watched: Seen[]; probed: Seen[] } {
    return { watched: this.volume.seen(), probed: this.#probeVolume.seen() };
  }

  /** Whether the files are as some workspace has seen them. A memo that asks follows them. */
  isAsSeen({ watched, probed }: ReturnType<Workspace['seen']>): boolean {
    const isWatchedAsSeen = watched.every((each) => this.volume.isAsSeen(each));
    return isWatchedAsSeen && probed.every((each) => this.#probeVolume.isAsSeen(each));
  }

  /** Looks again at the folders that another workspace has seen differently. */
  catchUpWith({ watched, probed }: ReturnType<Workspace['seen']>): void {
    for (const each of watched)
      if (!this.volume.isAsSeen(each) && this.volume.recheck(each.folder)) this.events.emit('change');
    for (const each of probed) if (!this.#probeVolume.isAsSeen(each)) this.#probeVolume.recheck(each.folder);
  }

  /** Takes in every change that has been reported so far, and the date. */
  catchUp(): void {
    this.watcher?.catchUp();
    const today = startOfDay(this.options.now());
    if (today !== this.today.peek()) this.today.set(today);
  }

  /** Looks at paths again without waiting for the watcher. Call it after writing them. */
  touched(paths: Iterable<string>, { quietly = false } = {}): void {
    const { path } = this.disk;
    const files = [...paths].flatMap((file) => [file, this.disk.realPath(file)]);
    const onTheWay = new Set(files.flatMap((file) => this.disk.ancestors(file).slice(1)));
    for (const [folder, some] of groupBy(onTheWay, path.dirname))
      this.volume.recheck(folder, new Set(some.map((each) => path.basename(each))));
    if (!quietly) this.announceChange();
  }

  /** A plan's changes are told once, at its end. Told one by one, each would set off audits of half a plan. */
  announceChange(): void {
    if (!this.store.isInPlan) this.events.emit('change');
  }

  /** Has whatever asks git about a project ask again. */
  doubtGit(project: string): void {
    this.refreshes.set(project, (this.refreshes.get(project) ?? 0) + 1);
  }

  /** Looks again at everything that is not watched, and at the source trees and commits of `projects`. */
  async refresh(projects: readonly Project[]): Promise<void> {
    const folders = new Set([...this.volume.folders(), ...this.#probeVolume.folders()]);
    await inSlices(folders, (folder) => this.volume.recheck(folder));
    await inTurn(projects, async (project) => {
      this.doubtGit(project.path);
      if (project.stranded) return;
      await this.trees.walk(project.path);
      const { files } = await this.survey(project);
      this.commits.forget(files);
      await this.commits.load(files);
    });
    this.events.emit('change');
  }
}

function keyOf(name: string, { path, memoryFolder, stranded }: Project): string {
  return `${name}\0${path}\0${memoryFolder}\0${stranded && JSON.stringify(stranded)}`;
}

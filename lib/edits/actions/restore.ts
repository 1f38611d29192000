import path from 'node:path';
import * as z from 'zod';
import { groupBy } from '../../base/group-by';
import { hashInput, pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { findSnapshot, type SnapshotFile } from '../../history/snapshots';
import { historyOf } from '../../history/versions';
import type { Message } from '../../i18n/message';
import { MAX_FILES_IN_FOLDER } from '../../loader/memory-files';
import { type Operation, planner } from '../../plans/plan';
import { readObject, requireObject } from '../../store/objects';
import { hashAt } from '../../system/files';
import type { Workspace } from '../../workspace/workspace';

function restoring(
  workspace: Workspace,
  { path: file, hash, mode }: Pick<SnapshotFile, 'path' | 'hash' | 'mode'>,
): Operation[] {
  const real = workspace.disk.realPath(file);
  // A link that has since taken the file's place could lead anywhere.
  if (real !== file && !historyOf(workspace.store, real))
    throw new Refusal(403, 'refused.leadsOutside', { path: file, real });
  const expected = hashAt(file);
  return expected === hash
    ? []
    : [{ path: file, expected, mode, content: requireObject(workspace.options.dataDir, hash, file) }];
}

export const restoreSnapshot = planner({
  input: z.object({
    snapshot: z.string().min(1).max(200),
    /** Only these files. Naming a shared file counts as asking for it. */
    paths: z.array(pathInput).optional(),
    shared: z.boolean().default(false),
  }),
  plan({ snapshot: wanted, paths, shared }, workspace) {
    const snapshot = findSnapshot(workspace.store, wanted);
    const differing = snapshot.files.filter(
      (file) => (!paths || paths.includes(file.path)) && hashAt(file.path) !== file.hash,
    );
    const fateOf = (file: SnapshotFile) => {
      if (file.layer === 'managed') return 'managed';
      if (file.shared && !shared && !paths) return 'shared';
      return readObject(workspace.options.dataDir, file.hash) ? 'restored' : 'purged';
    };
    const fates = groupBy(differing, fateOf);
    return {
      title: { id: 'plan.restoreSnapshot', values: { name: snapshot.name || snapshot.id } },
      project: snapshot.project,
      operations: (fates.get('restored') ?? []).flatMap((file) => restoring(workspace, file)),
      notes: [
        ...(['managed', 'shared', 'purged'] as const).flatMap((fate) =>
          (fates.get(fate) ?? []).map((file): Message => ({ id: `plan.skips.${fate}`, values: { path: file.path } })),
        ),
        { id: 'plan.keepsNewer' },
      ],
    };
  },
});

export const restoreVersions = planner({
  input: z.object({
    files: z
      .array(z.object({ path: pathInput, hash: hashInput }))
      .min(1)
      .max(MAX_FILES_IN_FOLDER),
  }),
  plan({ files }, workspace) {
    const operations = files.flatMap((file) => {
      const version = historyOf(workspace.store, file.path)?.versions.findLast(({ hash }) => hash === file.hash);
      if (!version) throw new Refusal(404, 'error.unknownFile', { path: file.path });
      return restoring(workspace, { ...file, mode: version.mode });
    });
    const first = files[0]?.path ?? '';
    return {
      title: { id: 'plan.restoreFiles', values: { count: files.length, name: path.basename(first) } },
      project: historyOf(workspace.store, first)?.projects[0],
      operations,
    };
  },
});

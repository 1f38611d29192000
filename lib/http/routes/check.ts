import * as z from 'zod';
import { MAX_NOTES } from '../../ask/check/limits';
import { canCheck, checkRequest } from '../../ask/check/request';
import { runCheck, tally } from '../../ask/check/run-check';
import { startJob } from '../../ask/jobs';
import { hashInput, listInput, pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { standingCheck, verdictsOf } from '../../evidence/verdicts';
import { findFile } from '../../workspace/find-file';
import { type Call, endpoint, projectNamed } from '../endpoint';

const choice = z.object({
  project: pathInput.optional(),
  path: listInput(pathInput),
  owner: listInput(pathInput),
  top: z.coerce.number().int().min(1).max(MAX_NOTES).optional(),
});

function requestFor({ project, path: paths = [], owner: owners, top }: z.output<typeof choice>, call: Call) {
  const { workspace, locale } = call;
  return checkRequest(workspace, { project: projectNamed(workspace, project), paths, owners, top }, locale);
}

export const checkEndpoints = {
  'check/preview': endpoint({
    method: 'GET',
    input: choice,
    async run(input, call) {
      const { notes, tokens, fingerprint } = await requestFor(input, call);
      return {
        notes: notes.map(({ project, file, prompt }) => ({ project: project.path, path: file.path, prompt })),
        tokens,
        fingerprint,
      };
    },
  }),
  check: endpoint({
    method: 'POST',
    input: choice.extend({ fingerprint: hashInput }),
    async run(input, call) {
      const { workspace } = call;
      const request = await requestFor(input, call);
      if (request.fingerprint !== input.fingerprint) throw new Refusal(409, 'claude.outdated');
      const paths = request.notes.map(({ file }) => file.path);
      startJob(workspace, 'check', undefined, (task) => tally(runCheck(workspace, request, task)), paths);
    },
  }),
  'check/verdicts': endpoint({
    method: 'GET',
    input: z.object({ project: pathInput, path: pathInput }),
    async run(input, { workspace }) {
      const { file, survey } = await findFile(workspace, input.path, input.project);
      const { checks } = workspace.store.read(verdictsOf(survey.project));
      const check = standingCheck(workspace.disk, survey.project.path, checks, file);
      return {
        check,
        hasLapsed: !check && checks.some(({ path }) => path === file.path),
        canCheck: canCheck(workspace.store, survey.project, file),
      };
    },
  }),
};

import * as z from 'zod';
import { MAX_NOTES } from '../../ask/check/limits';
import { canCheck, checkRequest } from '../../ask/check/request';
import { runCheck, tally } from '../../ask/check/run-check';
import { startJob } from '../../ask/jobs';
import { hashInput, listInput, pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { standingCheck, verdictsOf } from '../../evidence/verdicts';
import { findFile } from '../../workspace/find-file';
import { anyProject, get, oneProject, post } from '../endpoint';

const choice = {
  ...anyProject,
  path: listInput(pathInput),
  owner: listInput(pathInput),
  top: z.coerce.number().int().min(1).max(MAX_NOTES).optional(),
};

export const checkEndpoints = {
  'check/preview': get(choice, async ({ path: paths = [], owner: owners, top }, { workspace, project, locale }) => {
    const { notes, tokens, fingerprint } = await checkRequest(workspace, { project, paths, owners, top }, locale);
    const prompts = notes.map(({ project, file, prompt }) => ({ project: project.path, path: file.path, prompt }));
    return { notes: prompts, tokens, fingerprint };
  }),
  check: post({ ...choice, fingerprint: hashInput }, async (input, { workspace, project, locale }) => {
    const { path: chosen = [], owner: owners, top } = input;
    const request = await checkRequest(workspace, { project, paths: chosen, owners, top }, locale);
    if (request.fingerprint !== input.fingerprint) throw new Refusal(409, 'claude.outdated');
    const paths = request.notes.map(({ file }) => file.path);
    startJob(workspace, 'check', undefined, (task) => tally(runCheck(workspace, request, task)), paths);
  }),
  'check/verdicts': get({ ...oneProject, path: pathInput }, async (input, { workspace }) => {
    const { file, survey } = await findFile(workspace, input.path, input.project);
    const { checks } = workspace.store.read(verdictsOf(survey.project));
    const check = standingCheck(workspace.disk, survey.project.path, checks, file);
    return {
      check,
      hasLapsed: !check && checks.some(({ path }) => path === file.path),
      canCheck: canCheck(workspace.store, survey.project, file),
    };
  }),
};

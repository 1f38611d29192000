import { z } from 'zod';
import { endpoint, pathInput } from './endpoint';

export const projectEndpoints = {
  projects: endpoint({
    method: 'GET',
    input: z.object({}),
    run: (_, { workspace }) => ({ projects: workspace.projects() }),
  }),
  refresh: endpoint({
    method: 'POST',
    harmless: true,
    input: z.object({ project: pathInput.optional() }),
    run: ({ project }, { workspace }) => workspace.refresh(project ? [workspace.project(project)] : []),
  }),
};

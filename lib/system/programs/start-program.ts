import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import type { ProgramCall } from './host';

export type ProgramStart = ProgramCall & Pick<SpawnOptions, 'stdio' | 'detached' | 'windowsVerbatimArguments'>;

/** Starts a program that is the user's from then on, such as an editor. It is never waited for, and never ended. */
export function startProgram({ program, args, env, ...options }: ProgramStart): ChildProcess {
  const child = spawn(program, args, { ...options, env: env as NodeJS.ProcessEnv });
  child.unref();
  return child;
}

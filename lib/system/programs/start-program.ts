import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import type { Environment } from './host';

export interface ProgramStart extends Pick<SpawnOptions, 'stdio' | 'detached' | 'windowsVerbatimArguments'> {
  /** An absolute path, as `Programs.find` gives it. */
  program: string;
  args: readonly string[];
  cwd: string;
  /** The whole environment. Nothing is inherited. */
  env: Environment;
}

/** Starts a program that is the user's from then on, such as an editor. It is never waited for, and never ended. */
export function startProgram({ program, args, env, ...options }: ProgramStart): ChildProcess {
  const child = spawn(program, args, { ...options, env: env as NodeJS.ProcessEnv });
  child.unref();
  return child;
}

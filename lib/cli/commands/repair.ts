import type { Command } from 'commander';

export function registerRepair(_program: Command): void {}

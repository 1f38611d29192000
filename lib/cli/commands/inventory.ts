import type { Command } from 'commander';

export function registerInventory(_program: Command): void {}

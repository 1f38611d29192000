import { tidy } from '../tidying/plan';
import { connect, disconnect } from './connect';
import { copyFromClone, copyFromRepository, useRepositoryMemory } from './copies';
import { createInstructions, createMemory, createRule } from './create';
import { move } from './move';
import { archive, remove } from './remove';
import { rename } from './rename';
import { save } from './save';
import { setExcluded, setMemoryDirectory, setSwitch } from './settings';
import { unarchive } from './unarchive';

export const actionPlanners = {
  save,
  createInstructions,
  createRule,
  createMemory,
  rename,
  archive,
  unarchive,
  remove,
  tidy,
  move,
  setSwitch,
  setMemoryDirectory,
  setExcluded,
  useRepositoryMemory,
  copyFromRepository,
  copyFromClone,
  connect,
  disconnect,
};

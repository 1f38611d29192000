import { LEVELS } from '../finding';
import { agentsMdShadowed } from './agents-md-shadowed';
import { agingFigure } from './aging-figure';
import { contradictedByCode } from './contradicted-by-code';
import { deadIndexLink } from './dead-index-link';
import { deniedByPermission } from './denied-by-permission';
import { divergedCopy } from './diverged-copy';
import { duplicateMemory } from './duplicate-memory';
import { expiredPlan } from './expired-plan';
import { fileNeverRead } from './file-never-read';
import { forbiddenPattern } from './forbidden-pattern';
import { garbledText } from './garbled-text';
import { hiddenCharacters } from './hidden-characters';
import { historyNotChecked } from './history-not-checked';
import { importNotLoaded } from './import-not-loaded';
import { incompleteList } from './incomplete-list';
import { indexHoldsContent } from './index-holds-content';
import { indexNearLimit } from './index-near-limit';
import { indexOverLimit } from './index-over-limit';
import { invalidConfig } from './invalid-config';
import { localFileNotIgnored } from './local-file-not-ignored';
import { longInstructions } from './long-instructions';
import { memoryInRepository } from './memory-in-repository';
import { memoryPastLimit } from './memory-past-limit';
import { mergeLeftover } from './merge-leftover';
import { missingPath } from './missing-path';
import { missingScript } from './missing-script';
import { notChecked } from './not-checked';
import { orphanMemory } from './orphan-memory';
import { outdatedEntry } from './outdated-entry';
import { outdatedReference } from './outdated-reference';
import { outdatedStatus } from './outdated-status';
import { outdatedValue } from './outdated-value';
import { overBudget } from './over-budget';
import { possibleConflict } from './possible-conflict';
import { repeatedAcrossProjects } from './repeated-across-projects';
import { ruleMatchesNothing } from './rule-matches-nothing';
import { ruleScopeIgnored } from './rule-scope-ignored';
import { scopeLost } from './scope-lost';
import { secret } from './secret';
import { serviceState } from './service-state';
import { settingsIgnored } from './settings-ignored';
import { sharedMemoryFolder } from './shared-memory-folder';
import { strandedMemory } from './stranded-memory';
import { unusedIgnore } from './unused-ignore';
import { weakFrontmatter } from './weak-frontmatter';

/** Every rule by its name. Within a level, findings are shown in this order. */
export const RULES = {
  secret,
  'index-over-limit': indexOverLimit,
  'memory-past-limit': memoryPastLimit,
  'import-not-loaded': importNotLoaded,
  'settings-ignored': settingsIgnored,
  'merge-leftover': mergeLeftover,
  'garbled-text': garbledText,
  'shared-memory-folder': sharedMemoryFolder,
  'forbidden-pattern': forbiddenPattern,
  'over-budget': overBudget,
  'invalid-config': invalidConfig,
  'not-checked': notChecked,
  'hidden-characters': hiddenCharacters,
  'index-near-limit': indexNearLimit,
  'index-holds-content': indexHoldsContent,
  'stranded-memory': strandedMemory,
  'memory-in-repository': memoryInRepository,
  'local-file-not-ignored': localFileNotIgnored,
  'agents-md-shadowed': agentsMdShadowed,
  'file-never-read': fileNeverRead,
  'denied-by-permission': deniedByPermission,
  'rule-scope-ignored': ruleScopeIgnored,
  'scope-lost': scopeLost,
  'rule-matches-nothing': ruleMatchesNothing,
  'orphan-memory': orphanMemory,
  'dead-index-link': deadIndexLink,
  'outdated-reference': outdatedReference,
  'outdated-value': outdatedValue,
  'outdated-status': outdatedStatus,
  'outdated-entry': outdatedEntry,
  'diverged-copy': divergedCopy,
  'contradicted-by-code': contradictedByCode,
  'expired-plan': expiredPlan,
  'service-state': serviceState,
  'missing-script': missingScript,
  'incomplete-list': incompleteList,
  'missing-path': missingPath,
  'history-not-checked': historyNotChecked,
  'possible-conflict': possibleConflict,
  'duplicate-memory': duplicateMemory,
  'repeated-across-projects': repeatedAcrossProjects,
  'long-instructions': longInstructions,
  'weak-frontmatter': weakFrontmatter,
  'aging-figure': agingFigure,
  'unused-ignore': unusedIgnore,
};

/** Worst first. */
export const RULE_NAMES = LEVELS.flatMap((level) =>
  (Object.keys(RULES) as (keyof typeof RULES)[]).filter((name) => RULES[name].level === level),
);

// A small memory folder, with short ways to write its index.

import { MEMORY } from './layout';
import { linked } from './memory';

export const NOTES = {
  deploy: 'Deploy from the release branch on Tuesdays.',
  tests: 'Integration tests need the local database.',
  style: 'Prefer small functions with early returns.',
  oncall: 'The pager rotates weekly among backend engineers.',
};
export const files = linked(NOTES);
export const INDEX = files[`${MEMORY}/MEMORY.md`] as string;
export const entry = (name: string) => `- [${name}](${name}.md) — about ${name}\n`;
export const without = (...names: string[]) => names.reduce((text, name) => text.replace(entry(name), ''), INDEX);

import { NOT_PRESENT, perStatement, type Statement } from '../statements';

/** What `pnpm`, `yarn` and `bun` do themselves, so that the word after them is no script. */
const BUILT_IN = new Set(
  `add audit approve-builds bin build cache catalog config create dedupe deploy dlx doctor env exec fetch global help i import info init
  install licenses link list login ls outdated pack patch plugin pm prune publish rebuild remove rm root run set setup store test unlink
  up update upgrade version view why workspace workspaces x`.split(/\s+/),
);

const COMMAND =
  /(?:^\$?|&&|;|\|\|)\s*(?:[A-Z_]+=\S*\s+){0,5}(npm|pnpm|yarn|bun|make)\s+(run(?:-script)?\s+)?([a-z][\w:.-]{0,80})(?![\w:.<{[*$=/|-])([^&;|]{0,200})/g;

/** The package scripts and make targets that a line tells Claude to run. */
export function commandsIn({ text, fenced }: Statement): { tool: string; name: string }[] {
  const prose = text.replace(/`[^`]*`/g, ' ');
  if (!fenced && NOT_PRESENT.test(prose)) return [];
  const spans = fenced
    ? [text]
    : [...(text.match(/(?<=`)[^`]+(?=`)/g) ?? []), ...(prose.match(/\b(?:npm|pnpm|yarn|bun) run [\w:-]+/g) ?? [])];
  return spans.flatMap((span) =>
    [...span.matchAll(COMMAND)].flatMap(({ 1: tool = '', 2: run, 3: name = '', 4: rest = '' }) => {
      if (/\s(?:-C|-f|--prefix|--dir|--cwd|--if-present)\b/.test(rest) || /\.\w+$|[:.-]$/.test(name)) return [];
      // Without `run`, a word after these tools can be any installed program, unless it looks like a script.
      const looksLikeScript =
        tool !== 'npm' && (name.includes(':') || /^(?:dev|lint|format|typecheck|check|release|start|e2e)$/.test(name));
      return tool === 'make' || run || (looksLikeScript && !BUILT_IN.has(name)) ? { tool, name } : [];
    }),
  );
}

export const commandsOf = perStatement(/\b(?:npm|pnpm|yarn|bun|make) /, commandsIn);

import { Refusal } from '../base/refusal';
import { MemoryDocument } from '../document/model';
import type { Catalogue } from '../workspace/catalogue';
import { lossesOf } from './effect';
import type { Operation, Plan } from './plan';

const importsIn = (text = ''): string[] => new MemoryDocument(text).imports.map(({ written }) => written);

/** Refuses a plan in which text that it writes makes a file load by an import. */
export async function checkStartsNoImport(catalogue: Catalogue, plan: Plan): Promise<void> {
  const { disk } = catalogue;
  const gainsWord = ({ path, content }: Operation): boolean => {
    const words = typeof content === 'string' ? importsIn(content) : [];
    const known = new Set(words.length > 0 ? importsIn(disk.text(path)) : []);
    return words.some((word) => !known.has(word));
  };
  const gaining = new Set(plan.operations.filter(gainsWord).map(({ path }) => disk.realPath(path)));
  const found = gaining.size > 0 ? await lossesOf(catalogue, plan) : undefined;
  for (const { path, importer } of found?.losses.started ?? [])
    if (importer && gaining.has(disk.realPath(importer.path)))
      throw new Refusal(409, 'breaks.startsImport', { path: importer.path, line: importer.line, target: path });
}

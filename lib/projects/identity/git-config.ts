// Asking git would take a process for each project on every run, so its configuration files are read here.
import type { Disk } from '../../system/disk/disk';

export interface GitSetting {
  /** The section and the key in lower case, such as `remote.url`. */
  name: string;
  subsection?: string;
  value: string;
}

const MAX_INCLUDE_DEPTH = 3;
const LINE = /^\s*(?:\[([\w-]+)(?:\.([^\]]*)|\s+"((?:[^"\\]|\\.)*)")?\]\s*)?(?:([\w-]+)\s*=(.*))?/;

function valueIn(written: string): string {
  const beforeComment = /^(?:"(?:[^"\\]|\\.)*"|\\.|[^"\\#;])*/.exec(written)?.[0] ?? '';
  return beforeComment.trim().replace(/\\(.)|"/g, '$1');
}

/** The settings of a git configuration file and of those that it always includes, in order. */
export function readGitConfig(disk: Disk, home: string, file: string, depth = 0): GitSetting[] {
  let section = '';
  let subsection: string | undefined;
  const lines = (disk.text(file) ?? '').replace(/\\\r?\n/g, '').split(/\r?\n/);
  return lines.flatMap((line) => {
    const [, header, dotted, quoted, key, written = ''] = LINE.exec(line) ?? [];
    if (header) [section, subsection] = [header, quoted ?? dotted?.toLowerCase()];
    if (!key) return [];
    const setting = { name: `${section}.${key}`.toLowerCase(), subsection, value: valueIn(written) };
    if (setting.name !== 'include.path' || depth >= MAX_INCLUDE_DEPTH) return setting;
    const included = setting.value.replace(/^~(?=\/)/, () => home);
    return readGitConfig(disk, home, disk.path.resolve(disk.path.dirname(file), included), depth + 1);
  });
}

/** An address with its short form spelt out, as `url.BASE.insteadOf` asks. The longest match counts. */
export function expandAddress(address: string, settings: readonly GitSetting[]): string {
  const [best] = settings
    .filter(({ name, value }) => name === 'url.insteadof' && address.startsWith(value))
    .sort((a, b) => b.value.length - a.value.length);
  return best ? (best.subsection ?? '') + address.slice(best.value.length) : address;
}

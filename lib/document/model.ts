import { perContent } from '../base/content';
import { lastUpTo } from '../base/last-up-to';
import { cleanLines } from './clean-text';
import { codeSpansIn, findVerbatimBlocks, type Span, type VerbatimBlock } from './code';
import { type Frontmatter, readFrontmatter } from './frontmatter';
import { findImportSpans, findImports, type ImportWord } from './imports';
import { type Languages, languagesIn } from './lexicon/language';
import type { Line } from './lines';
import { type NoteFields, noteFields } from './note';
import { type Entry, findEntries, findSections, type Section } from './outline';
import { type Reference, readReferences } from './references';
import { Skim } from './skim';
import { readSourceLines, type SourceLine } from './source-lines';

/** The parts of a model that can take the Markdown lexer to find, which is slow. */
export type LexedParts = Pick<MemoryDocument, 'verbatimBlocks' | 'references' | 'imports' | 'cleanLines'>;

/**
 * The one model of a memory file. Rules read it, and edits change the text at the places that it gives. Each part is
 * worked out on first use. Offsets count in `text`, byte-order mark and carriage returns included.
 */
export class MemoryDocument {
  readonly text: string;
  readonly skim: Skim;
  #frontmatter?: { value: Frontmatter | undefined };
  #fields?: NoteFields;
  readonly #lexed: { -readonly [Part in keyof LexedParts]?: LexedParts[Part] } = {};
  /** Weak, because the lines of 10,000 notes would take more memory than their texts, and are quick to read again. */
  #lines?: WeakRef<SourceLine[]>;
  #sections?: Section[];
  #entries?: Entry[];
  #isComposed?: boolean;
  #languages?: Languages;

  constructor(text: string) {
    this.text = text;
    this.skim = new Skim(text);
  }

  get frontmatter(): Frontmatter | undefined {
    this.#frontmatter ??= { value: readFrontmatter(this.text) };
    return this.#frontmatter.value;
  }

  /** The offset where the text after the frontmatter starts. */
  get bodyStart(): number {
    return this.frontmatter?.end ?? 0;
  }

  get fields(): NoteFields {
    this.#fields ??= noteFields(this.frontmatter);
    return this.#fields;
  }

  /** False where Hangul, kana or an accent is saved as separate letters and marks, as macOS does in file names. */
  get isComposed(): boolean {
    this.#isComposed ??= !/[\u0300-\u036F\u1100-\u11FF\u3099\u309A]/.test(this.text);
    return this.#isComposed;
  }

  get languages(): Languages {
    this.#languages ??= this.isComposed ? languagesIn(this.text, this.skim) : languagesIn(this.text.normalize('NFC'));
    return this.#languages;
  }

  /** Code blocks and removed comments. */
  get verbatimBlocks(): readonly VerbatimBlock[] {
    this.#lexed.verbatimBlocks ??= findVerbatimBlocks(this.text, this.bodyStart);
    return this.#lexed.verbatimBlocks;
  }

  /** Line `n` is at position `n - 1`. */
  get lines(): readonly SourceLine[] {
    const known = this.#lines?.deref();
    if (known) return known;
    const lines = readSourceLines(this.text, this.bodyStart, this.verbatimBlocks);
    this.#lines = new WeakRef(lines);
    return lines;
  }

  /** Takes a part that another thread has worked out. */
  adopt<Part extends keyof LexedParts>(part: Part, value: LexedParts[Part]): void {
    this.#lexed[part] ??= value;
  }

  get sections(): readonly Section[] {
    this.#sections ??= findSections(this.lines);
    return this.#sections;
  }

  get entries(): readonly Entry[] {
    this.#entries ??= findEntries(this.lines, this.sections, this.references);
    return this.#entries;
  }

  /** Links, wikilinks and names of Markdown files, in order. Those in comments are among them. */
  get references(): readonly Reference[] {
    this.#lexed.references ??= readReferences(this.text, this.codeTest());
    return this.#lexed.references;
  }

  /** Each distinct `@word` that Claude Code considers for an import, in its order. */
  get imports(): readonly ImportWord[] {
    this.#lexed.imports ??= findImports(this.text, this.bodyStart);
    return this.#lexed.imports;
  }

  /** What is left once Claude Code has removed the frontmatter and the comments. */
  get cleanLines(): readonly Line[] {
    this.#lexed.cleanLines ??= cleanLines(this.text, this.bodyStart);
    return this.#lexed.cleanLines;
  }

  /** Where `written` stands as an import, each place without its `@`. Examples in code are left out. */
  importSpans(written: string): Span[] {
    return this.imports.some((each) => each.written === written) ? findImportSpans(this.lines, written) : [];
  }

  lineAt(offset: number): SourceLine | undefined {
    const { lines } = this;
    return lastUpTo(lines, ({ start }) => start, offset) ?? lines[0];
  }

  /** A test for whether an offset lies in a code block or a code span. It is quickest for rising offsets. */
  codeTest(): (offset: number) => boolean {
    let last: { line?: SourceLine; spans: Span[] } = { spans: [] };
    return (offset) => {
      const line = this.lineAt(offset);
      if (!line || line.kind === 'code' || line.kind === 'fence') return line !== undefined;
      if (last.line !== line) last = { line, spans: codeSpansIn(line.text) };
      const column = offset - line.start;
      const [start = 0, end = 0] = lastUpTo(last.spans, ([from]) => from, column) ?? [];
      return start <= column && column < end;
    };
  }
}

/** A file's model. It is made once for each version of the file. */
export const documentOf = perContent((content) => new MemoryDocument(content.text));

/** The references in any text. */
export const findReferences = (text: string): readonly Reference[] => new MemoryDocument(text).references;

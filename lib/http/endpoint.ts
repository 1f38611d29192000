import * as z from 'zod';
import { pathInput } from '../base/inputs';
import type { Locale } from '../i18n/locale';
import type { Translate } from '../i18n/message';
import type { Project } from '../projects/project';
import type { Catalogue } from '../workspace/catalogue';
import type { Workspace } from '../workspace/workspace';
import type { Access } from './guard';

export interface Call {
  workspace: Workspace;
  t: Translate;
  locale: Locale;
  /** `masked`: the request has only the cookie, so no secret may be in the answer. */
  access: Access;
  /** Aborts when the caller goes away. */
  signal: AbortSignal;
}

interface Traits {
  /** For a GET that gives unmasked text or a download: the cookie is not enough. */
  needsToken?: boolean;
  /** For an answer that holds no text of a memory file, and so need not be masked or wait for a survey. */
  quotesNothing?: boolean;
  /** For a route that parses a file and writes nothing. It runs as a job, and so sees nothing that the dashboard caches. */
  onPool?: boolean;
  /** For a POST that `--read-only` lets through, since it changes no user's file and loses nothing. */
  harmless?: boolean;
}

export interface Endpoint<Schema extends z.ZodType = z.ZodType, Output = unknown> extends Traits {
  method: 'GET' | 'POST';
  input: Schema;
  run(input: z.output<Schema>, call: Call): Output | Promise<Output>;
}

/** A route's input: the fields of an object, or a whole schema. */
type Fields = z.ZodRawShape | z.ZodType;
type SchemaOf<F> = F extends z.ZodType ? F : F extends z.ZodRawShape ? z.ZodObject<F> : never;

/** The project that the input names. It is looked up, and refused if unknown, only for a route that takes it. */
type Named<Input> = { project: Input extends { project: string } ? Project : Project | undefined };

/** Returns what is sent as JSON, or a whole response. Throws a `Refusal` for what the caller can mend. */
type Run<Input, Output> = (input: Input, call: Call & Named<Input>) => Output | Promise<Output>;

/** `get` or `post`. The traits may be left out. */
interface Definer {
  <F extends Fields, O>(input: F, run: Run<z.output<SchemaOf<F>>, O>): Endpoint<SchemaOf<F>, O>;
  <F extends Fields, O>(input: F, traits: Traits, run: Run<z.output<SchemaOf<F>>, O>): Endpoint<SchemaOf<F>, O>;
}

type AnyRun = Run<{ project?: string }, unknown>;

function definer(method: Endpoint['method']): Definer {
  const define = (fields: Fields, ...rest: [AnyRun] | [Traits, AnyRun]): Endpoint => {
    const [traits, run] = rest.length === 2 ? rest : [{}, rest[0]];
    return {
      ...traits,
      method,
      input: fields instanceof z.ZodType ? fields : z.object(fields),
      run: (input: { project?: string }, call) =>
        run(input, {
          ...call,
          get project() {
            return input.project ? call.workspace.project(input.project) : undefined;
          },
        }),
    };
  };
  return define as Definer;
}

/** A route that takes its input from the query. */
export const get = definer('GET');

/** A route that takes its input from a JSON body. It always needs the token. */
export const post = definer('POST');

export const oneProject = { project: pathInput };

/** Without a project, a route is about all of them. */
export const anyProject = { project: pathInput.optional() };

export const MAX_PAGE_SIZE = 1000;

export const pageInput = {
  offset: z.coerce.number<number>().int().min(0).default(0),
  limit: z.coerce.number<number>().int().min(1).max(MAX_PAGE_SIZE).default(100),
};

/** One page of a list, with what a caller needs to ask for the rest. */
export function pageOf<T>(all: readonly T[], { offset, limit }: { offset: number; limit: number }) {
  return { items: all.slice(offset, offset + limit), page: { total: all.length, offset, limit } };
}

/** The named project, or every project. */
export const projectsOf = (catalogue: Catalogue, project: Project | undefined): Project[] =>
  project ? [project] : catalogue.projects();

/** A download. The name is encoded, so any text is safe in it. */
export function download(body: BodyInit, type: string, name: string): Response {
  const percentOf = (mark: string): string => `%${mark.charCodeAt(0).toString(16)}`;
  const encoded = encodeURIComponent(name.toWellFormed()).replace(/['()*]/g, percentOf);
  return new Response(body, {
    headers: { 'content-type': type, 'content-disposition': `attachment; filename*=UTF-8''${encoded}` },
  });
}

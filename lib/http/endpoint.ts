import * as z from 'zod';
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

export interface Endpoint<Schema extends z.ZodType = z.ZodType, Output = unknown> {
  /** A GET takes its input from the query, a POST from a JSON body. A POST always needs the token. */
  method: 'GET' | 'POST';
  input: Schema;
  /** For a GET that gives unmasked text or a download: the cookie is not enough. */
  needsToken?: boolean;
  /** For an answer that holds no text of a memory file, and so need not be masked or wait for a survey. */
  quotesNothing?: boolean;
  /** For a route that parses a file and writes nothing. It runs as a job, and so sees nothing that the dashboard caches. */
  onPool?: boolean;
  /** For a POST that `--read-only` lets through, since it changes no user's file and loses nothing. */
  harmless?: boolean;
  /** Returns what is sent as JSON, or a whole response. Throws a `Refusal` for what the caller can mend. */
  run(input: z.output<Schema>, call: Call): Output | Promise<Output>;
}

export function endpoint<Schema extends z.ZodType, Output>(
  definition: Endpoint<Schema, Output>,
): Endpoint<Schema, Output> {
  return definition;
}

export const MAX_PAGE_SIZE = 1000;

export const pageInput = {
  offset: z.coerce.number<number>().int().min(0).default(0),
  limit: z.coerce.number<number>().int().min(1).max(MAX_PAGE_SIZE).default(100),
};

/** One page of a list, with what a caller needs to ask for the rest. */
export function pageOf<T>(all: readonly T[], { offset, limit }: { offset: number; limit: number }) {
  return { items: all.slice(offset, offset + limit), page: { total: all.length, offset, limit } };
}

/** The named project, if one is named. */
export const projectNamed = (catalogue: Catalogue, path?: string): Project | undefined =>
  path ? catalogue.project(path) : undefined;

/** The named project, or every project. */
export function projectsOf(catalogue: Catalogue, project: string | undefined): Project[] {
  return project ? [catalogue.project(project)] : catalogue.projects();
}

/** A download. The name is encoded, so any text is safe in it. */
export function download(body: BodyInit, type: string, name: string): Response {
  const encoded = encodeURIComponent(name.toWellFormed()).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return new Response(body, {
    headers: { 'content-type': type, 'content-disposition': `attachment; filename*=UTF-8''${encoded}` },
  });
}

import useSWR, { mutate, type SWRConfiguration, type SWRResponse } from 'swr';
import type * as z from 'zod';
import type { endpoints } from '@/lib/http/routes';
import { href, type Query } from './href';
import { TOKEN_KEY } from './storage';

type Endpoints = typeof endpoints;
type Route = keyof Endpoints;
export type RouteInput<Name extends Route> = z.input<Endpoints[Name]['input']>;
export type Output<Name extends Route> = Exclude<Awaited<ReturnType<Endpoints[Name]['run']>>, Response>;

let unreachableText = '';

/** Sets what people read when no answer comes. The browser's own words for it are English, and say little. */
export function setUnreachableText(text: string): void {
  unreachableText = text;
}

function failAsUnreachable(cause: Error): never {
  throw cause.name === 'AbortError' ? cause : new Error(unreachableText, { cause });
}

/** A refusal from the server. Its message is already in the page's language. */
export class ApiError extends Error {
  readonly status: number;
  /** The id of the message. */
  readonly code?: string;
  readonly details?: unknown;

  constructor(status: number, body: { error?: string; code?: string; details?: unknown }) {
    super(body.error ?? unreachableText);
    this.status = status;
    this.code = body.code;
    this.details = body.details;
  }
}

/** A request with the token and the page's language. It throws an `ApiError` unless the answer is a success. */
async function send(url: string, init: RequestInit = {}): Promise<Response> {
  const token = localStorage.getItem(TOKEN_KEY);
  const headers = {
    'accept-language': document.documentElement.lang,
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const response = await fetch(url, { ...init, headers: { ...headers, ...init.headers } }).catch(failAsUnreachable);
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => ({})));
  return response;
}

const urlOf = (name: Route, input: unknown): string => href(`/api/${name}`, input as Query);
const fetchJson = async (url: string, init?: RequestInit) => (await send(url, init)).json().catch(failAsUnreachable);

export function get<Name extends Route>(name: Name, input: RouteInput<Name>): Promise<Output<Name>> {
  return fetchJson(urlOf(name, input));
}

export function post<Name extends Route>(
  name: Name,
  input: RouteInput<Name>,
  signal?: AbortSignal,
): Promise<Output<Name>> {
  const headers = { 'content-type': 'application/json' };
  return fetchJson(`/api/${name}`, { method: 'POST', headers, body: JSON.stringify(input), signal });
}

/** A GET route's answer, asked for again whenever something changes. With `null`, nothing is asked. */
export function useApi<Name extends Route>(
  name: Name,
  input: RouteInput<Name> | null,
  options?: SWRConfiguration,
): SWRResponse<Output<Name>, ApiError> {
  return useSWR(input === null ? null : urlOf(name, input), fetchJson, options);
}

/** Makes every `useApi` on the page ask again. */
export async function reload(): Promise<void> {
  await mutate((key) => typeof key === 'string' && key.startsWith('/api/'));
}

/** Saves a GET route's answer under the name that the server gives it. */
export async function download<Name extends Route>(name: Name, input: RouteInput<Name>): Promise<void> {
  const response = await send(urlOf(name, input));
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob().catch(failAsUnreachable));
  link.download = decodeURIComponent(response.headers.get('content-disposition')?.split("''")[1] ?? name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export type FileDetails = Output<'file'>;

export type LayersView = Output<'context'>;

export type ProjectView = Output<'projects'>['projects'][number];

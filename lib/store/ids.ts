import { randomBytes } from 'node:crypto';
import { shortHash } from '../base/hash';

let lastTime = 0;

/** An id that sorts by time and can be typed. */
export function newId(now: number): string {
  lastTime = Math.max(now, lastTime + 1);
  const digits = new Date(lastTime).toISOString().replace(/\D/g, '');
  return `${digits.slice(0, 8)}-${digits.slice(8)}-${randomBytes(2).toString('hex')}`;
}

export const projectKey = (project: string): string => shortHash(project);

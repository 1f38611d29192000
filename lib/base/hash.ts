import { hash } from 'node:crypto';

export function hashOf(data: string | Uint8Array): string {
  return hash('sha256', data);
}

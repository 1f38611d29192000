import type { Workspace } from '../server/workspace';
import { PLACES } from './places';
import { changeRecord } from './workspace-records';

export function confirmPlace(workspace: Workspace, place: string): Promise<void> {
  return changeRecord(workspace, PLACES, (places) => ({
    ...places,
    confirmed: [...new Set([...places.confirmed, place])],
  }));
}

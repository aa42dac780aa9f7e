import { remembered } from '../../remembered.ts';
import { type Preferences, readPreferences } from './preferences.ts';

export const preferences = remembered('oraksil.tetris', readPreferences);

export function changePreferences<Group extends keyof Preferences>(
  group: Group,
  changes: Partial<Preferences[Group]>,
): void {
  preferences.value = { ...preferences.value, [group]: { ...preferences.value[group], ...changes } };
}

import { remembered } from '../../remembered.ts';
import { type OptionGroup, type Preferences, readPreferences } from './preferences.ts';

export const preferences = remembered('oraksil.tetris', readPreferences);

export function changePreferences<Group extends OptionGroup | 'keys'>(
  group: Group,
  changes: Partial<Preferences[Group]>,
): void {
  preferences.value = { ...preferences.value, [group]: { ...preferences.value[group], ...changes } };
}

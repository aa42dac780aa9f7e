import { DEFAULT_HANDLING, DEFAULT_RULES } from '../../../tetris/options.ts';
import type { Preferences } from './preferences.ts';

export const PRESETS = {
  guideline: { rotation: DEFAULT_RULES.rotation, handling: DEFAULT_HANDLING },
  competitive: { rotation: 'srs+', handling: { ...DEFAULT_HANDLING, das: 100, arr: 0, sdf: 0 } },
} as const;

export type Preset = keyof typeof PRESETS;

export function withPreset(preferences: Preferences, preset: Preset): Preferences {
  const { rotation, handling } = PRESETS[preset];
  return { ...preferences, rules: { ...preferences.rules, rotation }, handling };
}

export const hasPreset = (preferences: Preferences, preset: Preset): boolean =>
  JSON.stringify(withPreset(preferences, preset)) === JSON.stringify(preferences);

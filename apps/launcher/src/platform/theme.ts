import * as v from 'valibot';
import { prefersDark } from './media.js';
import { Settings } from './storage/settings.js';

const settings = new Settings('theme', {
  theme: v.fallback(v.picklist(['system', 'light', 'dark']), 'system'),
});

const systemTheme = (): 'light' | 'dark' => (prefersDark() ? 'dark' : 'light');

export function isDark(): boolean {
  const { theme } = settings.values;
  return (theme === 'system' ? systemTheme() : theme) === 'dark';
}

export function drawTheme(): void {
  document.documentElement.dataset.theme = settings.values.theme;
}

/** Switches between light and dark. Coming back to the system's theme follows the system again. */
export function toggleTheme(): void {
  const wanted = isDark() ? 'light' : 'dark';
  settings.change({ theme: wanted === systemTheme() ? 'system' : wanted });
}

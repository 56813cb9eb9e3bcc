import * as v from 'valibot';
import { Settings } from './storage/settings.js';

/** Each language under its own name. */
export const LANGUAGE_NAMES = {
  en: 'English',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
} as const;

export type Language = keyof typeof LANGUAGE_NAMES;

const isLanguage = (tag: unknown): tag is Language =>
  typeof tag === 'string' && Object.hasOwn(LANGUAGE_NAMES, tag);

const settings = new Settings('language', { chosen: v.fallback(v.string(), '') });

/** The first of the browser's languages that the page speaks. `zh-TW` counts as `zh-Hant`. */
export function preferredLanguage(tags: readonly string[]): Language {
  const candidates = tags.flatMap((tag) => {
    try {
      const { language, script = '' } = new Intl.Locale(tag).maximize();
      return [`${language}-${script}`, language];
    } catch {
      return [];
    }
  });
  return candidates.find(isLanguage) ?? 'en';
}

function pageLanguage(): Language {
  // Unit tests read the catalogues where there is no page.
  if (typeof document === 'undefined') return 'en';
  const asked = [new URLSearchParams(location.search).get('lang'), settings.values.chosen];
  return asked.find(isLanguage) ?? preferredLanguage(navigator.languages);
}

/** The language that the page is shown in. It is settled once, so messages can be plain constants. */
export const language: Language = pageLanguage();

/** Whether the settings have come to name another language than the page is shown in. */
export function isLanguageOutdated(): boolean {
  return pageLanguage() !== language;
}

/** Loads the page again in another language. Games resume by themselves. */
export function switchLanguage(chosen: string): void {
  const address = new URL(location.href);
  // Where nothing can be stored, the address has to carry the choice.
  if (settings.change({ chosen })) address.searchParams.delete('lang');
  else address.searchParams.set('lang', chosen);
  history.replaceState(null, '', address);
  location.reload();
}

/** Picks a message catalogue. Each language needs one, with every message that English has. */
export function inPlayersLanguage<Messages>(
  catalogues: { readonly en: Messages } & Readonly<Record<Language, NoInfer<Messages>>>,
): Messages {
  return catalogues[language];
}

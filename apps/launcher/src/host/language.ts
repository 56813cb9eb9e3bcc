const LANGUAGES = ['en'] as const;

type Language = (typeof LANGUAGES)[number];

/** The language that the page is shown in. */
export const language: Language = LANGUAGES[0];

/** Picks a message catalogue. Each language needs one, with every message that English has. */
export function inPlayersLanguage<Messages>(
  catalogues: { readonly en: Messages } & Readonly<Record<Language, NoInfer<Messages>>>,
): Messages {
  return catalogues[language];
}

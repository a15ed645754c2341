/** The languages. Each has a folder of catalogues in shared/text/locales. */
export const LOCALES = ['en', 'pt-BR'] as const;
export type Locale = (typeof LOCALES)[number];

export const DEFAULT_LOCALE: Locale = LOCALES[0];

const subtagsOf = (tag: string) =>
  tag
    .trim()
    .toLowerCase()
    .split(/[^a-z]/);

/**
 * The language we have for a tag from a browser, a profile or `LANG`; null when we have none.
 * @example matchLocale('pt_BR.UTF-8') // 'pt-BR'
 */
export function matchLocale(tag: string | null | undefined): Locale | null {
  const [language, region] = subtagsOf(tag ?? '');
  const spoken = LOCALES.filter((locale) => subtagsOf(locale)[0] === language);
  return spoken.find((locale) => subtagsOf(locale)[1] === region) ?? spoken[0] ?? null;
}

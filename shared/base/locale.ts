export const LOCALES = ['en', 'pt-BR'] as const;
export type Locale = (typeof LOCALES)[number];

/**
 * The language we have for a tag from a browser, a profile or `LANG`; null when we have none.
 * @example matchLocale('pt_BR.UTF-8') // 'pt-BR'
 */
export function matchLocale(tag: string | null | undefined): Locale | null {
  const [language] = (tag ?? '')
    .trim()
    .toLowerCase()
    .split(/[^a-z]/, 1);
  if (language === 'pt') return 'pt-BR';
  return language === 'en' ? 'en' : null;
}

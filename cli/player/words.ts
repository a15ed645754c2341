// The command line's catalogues, found by their tags so that a new language needs no line here.
import { LOCALES, type Locale } from '../../shared/base/locale.ts';
import type { terminal } from '../../shared/text/locales/en/terminal.ts';

type TerminalWords = typeof terminal;

async function load(locale: Locale): Promise<[Locale, TerminalWords]> {
  return [locale, (await import(`../../shared/text/locales/${locale}/terminal.ts`)).terminal];
}

export const WORDS = Object.fromEntries(await Promise.all(LOCALES.map(load))) as Record<Locale, TerminalWords>;

export type CommandName = keyof TerminalWords['typed']['commands'];

/** One kind of typed word, in all the languages together. */
export function typedInAnyLanguage(pick: (typed: TerminalWords['typed']) => readonly string[]): string[] {
  return LOCALES.flatMap((locale) => pick(WORDS[locale].typed));
}

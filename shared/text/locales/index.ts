// Every language at once. The web build puts clients/web/text/language.ts in this file's place,
// so that a browser holds only its own.
import type { Locale } from '../../base/locale.ts';
import * as en from './en/index.ts';
import * as ptBR from './pt-BR/index.ts';

export type Catalogue = typeof en;

export const CATALOGUES: Readonly<Record<Locale, Catalogue>> = { en, 'pt-BR': ptBR };

/** The part of a language that a browser has too. */
export type Wording = Pick<Catalogue, 'game' | 'prompts'>;

export const wordingOf = (locale: Locale): Wording => CATALOGUES[locale];

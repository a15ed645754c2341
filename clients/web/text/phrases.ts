// The phrases of shared/text/locales/TAG/web.ts, said in the language on screen.
import { language, type WebCatalogue } from './language.ts';

type Blanks = Readonly<Record<string, string | number>>;

/** Values are never read as patterns. */
function fill(pattern: string, blanks: Blanks): string {
  return pattern.replace(/{(\w+)(?:\|([^}]+))?}/g, (_, name: string, forms?: string) => {
    const value = blanks[name] ?? '';
    return forms ? language().game.grammar.count(Number(value), ...forms.split('|')) : String(value);
  });
}

/** @example phrasesOf('common')('coins', { n: 2 }) // '2 coins' */
function phrasesOf<Section extends keyof WebCatalogue>(section: Section) {
  type Key = keyof WebCatalogue[Section] & string;
  const table = () => language().web[section] as Record<Key, string>;
  const say = (key: Key, blanks: Blanks = {}) => fill(table()[key], blanks);
  return Object.assign(say, { has: (key: string): key is Key => Object.hasOwn(table(), key) });
}

export const accountText = phrasesOf('account');
export const channelsText = phrasesOf('channels');
export const commonText = phrasesOf('common');
export const homeText = phrasesOf('home');
export const lobbyText = phrasesOf('lobby');
export const movesText = phrasesOf('moves');
export const newGameText = phrasesOf('newGame');
export const nudgesText = phrasesOf('nudges');
export const ordersText = phrasesOf('orders');
export const plansText = phrasesOf('plans');
export const problemsText = phrasesOf('problems');
export const recordsText = phrasesOf('records');
export const rulesText = phrasesOf('rules');
export const tableText = phrasesOf('table');
export const tableToolsText = phrasesOf('tableTools');

import { LOCALES } from '../base/locale.ts';
import { ACTION_TYPES, type ActionType } from '../engine/actions.ts';
import type { Move } from '../engine/moves.ts';
import { FACTIONS, type Faction, RANKS, ROLES, type Role, rolesInPlay } from '../engine/roles.ts';
import { actionName, factionName, roleName } from './names.ts';

/**
 * Text as it is compared: without case, accents, or any difference between spaces, hyphens and underscores.
 * @example foldText(' Ajuda_Externa ') // 'ajuda externa'
 */
export function foldText(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();
}

const OTHER_WORDS: Readonly<Partial<Record<Move['type'], readonly string[]>>> = {
  foreign_aid: ['aid', 'foreignaid', 'ajuda'],
  tax: ['taxes', 'taxa', 'imposto'],
  exchange: ['swap', 'troca'],
  embezzle: ['embezzlement', 'desvio'],
  coup: ['golpe'],
  assassinate: ['assassination', 'assassinar'],
  steal: ['extort', 'extorquir', 'roubar', 'roubo'],
  examine: ['investigate', 'investigação', 'examinar'],
  convert: ['conversion', 'conversão'],
  pass: ['allow', 'passar', 'passo'],
  challenge: ['contestar', 'contestação', 'contesto', 'duvidar', 'duvido'],
  block: ['bloquear', 'bloqueio'],
  prove: ['provar'],
  lose: ['give up', 'perder'],
  keep: ['ficar', 'ficar com', 'manter'],
  show: ['mostrar'],
  return: ['devolver'],
  replace: ['substituir'],
};

const ANSWER_TYPES = ['pass', 'challenge', 'block', 'prove', 'lose', 'keep', 'show', 'return', 'replace'] as const;

function find<Key extends string>(text: string, keys: readonly Key[], wordsOf: (key: Key) => string[]): Key | null {
  const typed = foldText(text);
  return keys.find((key) => [key, ...wordsOf(key)].some((word) => foldText(word) === typed)) ?? null;
}

/**
 * The role that a name in either language, or a card's rank, stands for. K and 12 depend on the rules.
 * @example ['Capitão', 'capitao', 'CAPTAIN', '7'].map((word) => matchRole(word)) // all 'captain'
 */
export function matchRole(text: string, rules: { readonly inquisitor: boolean } = { inquisitor: false }): Role | null {
  return (
    find(text, ROLES, (role) => LOCALES.map((locale) => roleName(role, locale))) ??
    find(text, rolesInPlay(rules), (role) => Object.values(RANKS[role]))
  );
}

/** @example matchAction('extorsão') // 'steal' */
export function matchAction(text: string): ActionType | null {
  return find(text, ACTION_TYPES, (type) => [
    ...LOCALES.map((locale) => actionName(type, locale)),
    ...(OTHER_WORDS[type] ?? []),
  ]);
}

/** An action, or an answer such as `pass` or `contestar`. */
export function matchMoveType(text: string): Move['type'] | null {
  return matchAction(text) ?? find(text, ANSWER_TYPES, (type) => [...(OTHER_WORDS[type] ?? [])]);
}

export function matchFaction(text: string): Faction | null {
  return find(text, FACTIONS, (faction) => LOCALES.map((locale) => factionName(faction, locale)));
}

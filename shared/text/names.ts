import type { Locale } from '../base/locale.ts';
import type { ActionType } from '../engine/actions.ts';
import type { PromptKind } from '../engine/moves.ts';
import type { Claim, Faction } from '../engine/roles.ts';
import { DELETED_NAME } from '../match/profile.ts';
import { wordingOf } from './locales/index.ts';

/** A player's name as given, unless it stands for a deleted account. A second such seat keeps its number. */
export function shownName(name: string, locale: Locale): string {
  return name.startsWith(DELETED_NAME) ? wordingOf(locale).game.deletedName + name.slice(DELETED_NAME.length) : name;
}

/** Names a role, or the claim to hold no Duke. */
export function roleName(role: Claim, locale: Locale): string {
  return wordingOf(locale).game.claims[role];
}

export function actionName(action: ActionType, locale: Locale): string {
  return wordingOf(locale).game.actions[action];
}

export function factionName(faction: Faction, locale: Locale): string {
  return wordingOf(locale).game.factions[faction];
}

/** @example coinCount(2, 'en') // '2 coins' */
export function coinCount(amount: number, locale: Locale): string {
  return wordingOf(locale).game.coins(amount);
}

/**
 * What a prompt asks, addressed to its own seat.
 * @example promptName('lose', 'en') // 'Choose a card to lose'
 */
export function promptName(kind: PromptKind, locale: Locale): string {
  return wordingOf(locale).game.prompts[kind];
}

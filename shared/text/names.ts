import type { Locale } from '../base/locale.ts';
import type { ActionType } from '../engine/actions.ts';
import type { PromptKind } from '../engine/moves.ts';
import type { Claim, Faction } from '../engine/roles.ts';
import { en } from './en.ts';
import { ptBR } from './pt-br.ts';
import type { Wording } from './wording.ts';

export const WORDING: Readonly<Record<Locale, Wording>> = { en, 'pt-BR': ptBR };

/** Names a role, or the claim to hold no Duke. */
export function roleName(role: Claim, locale: Locale): string {
  return WORDING[locale].claims[role];
}

export function actionName(action: ActionType, locale: Locale): string {
  return WORDING[locale].actions[action];
}

export function factionName(faction: Faction, locale: Locale): string {
  return WORDING[locale].factions[faction];
}

/**
 * What a prompt asks, addressed to its own seat.
 * @example promptName('lose', 'en') // 'Choose a card to lose'
 */
export function promptName(kind: PromptKind, locale: Locale): string {
  return WORDING[locale].prompts[kind];
}

import { useState } from 'preact/hooks';
import { wantsPlan } from '../../../shared/protocol/plan-form.ts';
import type { Game, Plan } from '../../sdk/index.ts';
import { api } from '../state/api.ts';
import { cell, useCell } from '../state/cell.ts';
import { type Loaded, useLoad } from '../state/requests.ts';
import { session } from '../state/session.ts';
import { locale } from '../text/language.ts';

/** A profile that was stored before plans existed lacks the field. */
export const offersPlans = () => session.value?.player.offerPlans !== false;

export const isPlanOffered = (game: Game) => offersPlans() && wantsPlan(game);

/** A plan is private, so changing one leaves the game's version as it was. */
const changes = cell(0);

export const notePlanChanged = () => changes.set(changes.value + 1);

export interface LoadedPlan extends Loaded<Plan> {
  /** Shows a plan that a request returned, until the next is loaded. */
  show(plan: Plan): void;
  /** It was read under a prompt that has closed since, so its suggestions are from before the player's move. */
  readonly predatesMove: boolean;
}

/** The player's plan, read again whenever it may have changed. */
export function usePlan({ id, version, you }: Game): LoadedPlan {
  const [returned, show] = useState<Plan | null>(null);
  async function read() {
    const plan = await api.getPlan(id, { locale: locale() });
    show(null);
    return { plan, wasAsked: Boolean(you?.prompt) };
  }
  const loaded = useLoad(read, [
    version,
    you?.prompt?.id,
    you?.planNeeded,
    you?.answersAhead,
    locale(),
    useCell(changes),
  ]);
  const predatesMove = !returned && !you?.prompt && loaded.data?.wasAsked === true;
  return { ...loaded, data: returned ?? loaded.data?.plan, show, predatesMove };
}

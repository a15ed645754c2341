import { useRef, useState } from 'preact/hooks';
import { wantsPlan } from '../../../shared/protocol/plan-form.ts';
import type { Game, Plan } from '../../sdk/index.ts';
import { api } from '../state/api.ts';
import { cell, storedCell, useCell } from '../state/cell.ts';
import { type Loaded, useLoad } from '../state/requests.ts';
import { session } from '../state/session.ts';
import { locale } from '../text/language.ts';

/** A profile that was stored before plans existed lacks the field. */
export const offersPlans = () => session.value?.player.offerPlans !== false;

const TURNS_KEPT = 50;

/** Turns in which the player chose to be asked. To the server, that plan is still "needed". */
export const settledTurns = storedCell<readonly string[]>('settledTurns', []);

const turnKey = ({ id, turnNumber, you }: Game) => `${id} ${you?.seat} ${turnNumber}`;

export const settleTurn = (game: Game) => settledTurns.set([...settledTurns.value.slice(-TURNS_KEPT), turnKey(game)]);

export const isPlanOffered = (game: Game) =>
  offersPlans() && wantsPlan(game) && !settledTurns.value.includes(turnKey(game));

/** A plan is private, so changing one leaves the game's version as it was. */
const changes = cell(0);

export const notePlanChanged = () => changes.set(changes.value + 1);

export interface LoadedPlan extends Loaded<Plan> {
  /** Shows a plan that a request returned, until a read that began after it has ended. */
  show(plan: Plan): void;
  /** It was read under a prompt that has closed since, so its suggestions are from before the player's move. */
  readonly predatesMove: boolean;
}

/** The player's plan, read again whenever it may have changed. */
export function usePlan({ id, version, you }: Game): LoadedPlan {
  const reads = useRef(0);
  const [returned, setReturned] = useState<{ plan: Plan; afterRead: number }>();
  async function read() {
    const number = ++reads.current;
    return { number, plan: await api.getPlan(id, { locale: locale() }), wasAsked: Boolean(you?.prompt) };
  }
  const loaded = useLoad(read, [
    version,
    you?.prompt?.id,
    you?.planNeeded,
    you?.answersAhead,
    locale(),
    useCell(changes),
  ]);
  const newer = returned && returned.afterRead >= (loaded.data?.number ?? 0) ? returned.plan : undefined;
  return {
    ...loaded,
    data: newer ?? loaded.data?.plan,
    show: (plan) => setReturned({ plan, afterRead: reads.current }),
    predatesMove: !newer && !you?.prompt && loaded.data?.wasAsked === true,
  };
}

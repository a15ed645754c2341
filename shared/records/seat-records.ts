import type { Claim } from '../engine/roles.ts';
import type { SeenEvent } from '../engine/view.ts';
import type { EventBody } from '../protocol/responses/events.ts';

/** What everyone at the table has seen of one seat. Lists are in the order of play. */
export interface SeatRecord {
  readonly seat: number;
  /** Every claim, for an action or an announced block. */
  readonly claims: readonly Claim[];
  /** The different claims that could still be about the cards in hand. */
  readonly standingClaims: readonly Claim[];
  readonly proofs: readonly Claim[];
  /** Claims that were challenged and not proven: caught bluffs and concessions alike. */
  readonly failedClaims: readonly Claim[];
  /** Of the challenges that this seat made. */
  readonly challengesWon: number;
  readonly challengesLost: number;
}

/**
 * Each seat's record, from a game's events. It reads public fields only, so every viewer gets the same.
 * With the records of the `earlier` events, it needs only those since.
 * @example seatRecords(events, game.seats.length)[1].standingClaims // ['duke']
 */
export function seatRecords(
  events: readonly (SeenEvent | EventBody)[],
  seatCount: number,
  earlier: readonly SeatRecord[] = [],
): SeatRecord[] {
  return Array.from({ length: seatCount }, (_, seat) => recordOf(seat, events, earlier[seat]));
}

function recordOf(seat: number, events: readonly (SeenEvent | EventBody)[], earlier?: SeatRecord): SeatRecord {
  const claims = [...(earlier?.claims ?? [])];
  const proofs = [...(earlier?.proofs ?? [])];
  const failedClaims = [...(earlier?.failedClaims ?? [])];
  const standing = new Set(earlier?.standingClaims);
  let [challengesWon, challengesLost] = [earlier?.challengesWon ?? 0, earlier?.challengesLost ?? 0];
  const note = (claim: Claim) => {
    claims.push(claim);
    standing.add(claim);
  };

  for (const event of events) {
    if (event.type === 'claim_failed' && event.challenger === seat) challengesWon++;
    if (event.type === 'claim_proven' && event.challenger === seat) challengesLost++;
    if (!('seat' in event) || event.seat !== seat) continue;
    switch (event.type) {
      case 'action_declared':
        if (event.claim) note(event.claim);
        break;
      case 'block_announced':
        note(event.role);
        break;
      case 'claim_proven':
        proofs.push(event.claim);
        // Having no Duke is proven with the whole hand, and any new card may be a Duke.
        if (event.claim === 'no_duke') standing.clear();
        standing.delete(event.claim);
        standing.delete('no_duke');
        break;
      case 'claim_failed':
        failedClaims.push(event.claim);
        standing.delete(event.claim);
        break;
      case 'influence_lost':
        standing.delete(event.role);
        break;
      case 'cards_exchanged':
      case 'card_replaced':
      case 'seat_exiled':
      case 'seat_resigned':
        standing.clear();
    }
  }
  return { seat, claims, standingClaims: [...standing], proofs, failedClaims, challengesWon, challengesLost };
}

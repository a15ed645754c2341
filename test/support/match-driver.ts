import * as matches from '../../shared/match/index.ts';
import { batchFor } from '../../shared/protocol/views/events.ts';
import { matchViewFor } from '../../shared/protocol/views/game.ts';

/** A started match on a virtual clock, changed as the service changes it: settle, mark present, command, orders. */
export function matchDriver({ seats = 3, settings = {}, sleep = null, now = Date.UTC(2027, 0, 4), ...more } = {}) {
  const { seed = '5e'.repeat(32), random = () => 0.5 } = more;
  const [host, ...guests] = Array.from({ length: seats }, (_, index) => ({
    playerId: `p${index}`,
    name: `Player ${index}`,
    bot: null,
    sleep,
    orders: null,
  }));
  const given = {
    id: 'game',
    inviteCode: 'CODE',
    seed,
    settings: matches.resolveSettings({ maxPlayers: seats, ...settings }),
  };
  const first = matches.openLobby(given, host, now, random);
  for (const guest of guests) matches.join(first, guest);
  matches.start(first, host.playerId);

  const driver = {
    match: first.match,
    now,
    batches: [{ afterSeq: 0, at: now, events: first.events }],
    /** Runs a command as a request from `seat`, or from nobody when it is null. Returns the refusal, if any. */
    run(seat, command = () => undefined) {
      const change = new matches.Change(driver.match, driver.now, random);
      matches.settle(change);
      if (seat !== null) matches.markPresent(change, seat);
      const refusal = command(change);
      if (change.match.game) matches.answerAutomatically(change);
      driver.batches.push({ afterSeq: driver.match.seq, at: driver.now, events: change.events });
      driver.match = change.match;
      return refusal;
    },
    move(seat, move) {
      const promptId = matches.openPromptId(driver.match, seat) ?? 'none';
      return driver.run(seat, (change) => matches.submitMove(change, { seat, promptId, move, by: 'player' }));
    },
    order: (seat, orders, until) =>
      driver.run(seat, (change) => matches.setOrders(change, seat, matches.resolveOrders({ orders, until }))),
    plan: (seat, answers) => driver.run(seat, (change) => matches.setPlan(change, seat, answers)),
    questions: (seat) => matches.planQuestions(driver.match.game, seat),
    /** Puts other cards in a hand, for a position or for a twin that differs in nothing else. */
    deal(seat, hand) {
      const { game } = driver.match;
      const seats = game.seats.with(seat, { ...game.seats[seat], hand: hand.toSorted() });
      driver.match = { ...driver.match, game: { ...game, seats } };
    },
    /** Moves the clock to the next deadline, reminder or delayed order. */
    wake() {
      driver.now = Math.max(driver.now, matches.nextWakeAt(driver.match));
      driver.run(null);
    },
    missDeadline(seat) {
      const { deadline } = driver.match.seats[seat].timer;
      while (driver.now < deadline) driver.wake();
    },
    prompt: (seat) => matches.openPrompt(driver.match, seat),
    view: (seat) =>
      matchViewFor(driver.match, {
        playerId: driver.match.seats[seat]?.playerId ?? null,
        now: driver.now,
        publicUrl: 'https://coup.test',
      }),
    events: (seat) => driver.batches.flatMap((batch) => batchFor(batch, seat)),
  };
  return driver;
}

import { type Audience, isRoutine, narrate, withCauses } from '../../../shared/text/narrate.ts';
import { TURNING_POINTS } from '../../../shared/text/news.ts';
import type { GameEvent } from '../../sdk/index.ts';
import { preferences } from '../state/session.ts';
import type { LiveGame } from '../state/use-game.ts';
import { audience, moment } from '../text/format.ts';
import { tableText as t } from '../text/phrases.ts';

const SECRET_FIELDS = ['hand', 'drawn', 'kept', 'heldBlock'];
const SECRET_ROLES = ['card_drafted', 'card_shown', 'card_replaced'];

/** An event as everybody else sees it. */
function withoutSecrets(event: GameEvent): GameEvent {
  const secret = SECRET_ROLES.includes(event.type) ? [...SECRET_FIELDS, 'role'] : SECRET_FIELDS;
  return Object.fromEntries(Object.entries(event).filter(([field]) => !secret.includes(field))) as GameEvent;
}

/** The events that are worth a line, from the deal on. They keep a hidden hand hidden. */
export function storyOf(events: readonly GameEvent[]): GameEvent[] {
  const start = events.findIndex(({ type }) => type === 'game_started');
  return (start < 0 ? [] : withCauses(events.slice(start + 1)))
    .map((event) => (preferences.value.handHidden ? withoutSecrets(event) : event))
    .filter((event) => !isRoutine(event));
}

const GRAVE = [...TURNING_POINTS, 'timed_out'];

export const Lines = ({ events, told }: { events: readonly GameEvent[]; told: Audience }) => (
  <ul class="lines">
    {events.map((event) => (
      <li key={event.seq} class={GRAVE.includes(event.type) ? 'grave' : undefined}>
        {narrate(event, told)}
      </li>
    ))}
  </ul>
);

/** The whole game, the latest turn first, with a mark under the turn of the player's last move. */
export function History({ live: { game, events }, since }: { live: LiveGame; since: number }) {
  const starts = events.filter((event) => event.type === 'turn_started');
  const story = storyOf(events);
  const turns = [undefined, ...starts].map((start, index) => ({
    start,
    lines: story.filter(({ seq }) => seq > (start?.seq ?? 0) && seq < (starts[index]?.seq ?? Infinity)),
  }));
  const firstNew = since > 0 ? story.find(({ seq }) => seq > since) : undefined;
  const hasMark = (lines: GameEvent[]) =>
    firstNew !== undefined && firstNew !== story.at(-1) && lines.includes(firstNew);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="history scrolls" tabIndex={0} aria-label={t('history')}>
      {turns.reverse().map(({ start, lines }) =>
        lines.length === 0 ? null : (
          <div key={start?.seq ?? 0}>
            {start && (
              <h3>
                {t('turn', { n: start.turnNumber })} <small>{moment(start.at)}</small>
              </h3>
            )}
            <Lines events={lines} told={audience(game)} />
            {hasMark(lines) && <p class="left-off">{t('leftOff')}</p>}
          </div>
        ),
      )}
    </section>
  );
}

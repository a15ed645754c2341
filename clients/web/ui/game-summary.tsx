import { awaitsMe } from '../../../shared/protocol/awaiting.ts';
import { peopleAt } from '../../../shared/protocol/game-time.ts';
import { promptName } from '../../../shared/text/names.ts';
import type { Game } from '../../sdk/index.ts';
import { isPlanOffered } from '../plans/use-plan.ts';
import { day, list, ruleSetName, seatName } from '../text/format.ts';
import { locale } from '../text/language.ts';
import { clockLength, gameLength } from '../text/pace.ts';
import { commonText as common, plansText as plans, homeText as t } from '../text/phrases.ts';
import { Crest } from './card.tsx';
import { Captioned } from './fields.tsx';
import { Icon } from './icon.tsx';
import { TimeLeft } from './status.tsx';

export const VARIANTS = ['inquisitor', 'reformation', 'duelDraft'] as const;

const factsOf = ({ status, seats, maxPlayers, clock, sleepHours, rules }: Game) => [
  status === 'lobby'
    ? common('seatsTaken', { n: seats.length, max: maxPlayers })
    : common('players', { n: seats.length }),
  common('perTurn', { time: clockLength(clock.turnSeconds, sleepHours) }),
  ruleSetName(rules),
  ...VARIANTS.filter((variant) => rules[variant]).map((variant) => common(variant)),
];

export function GameFacts({ game }: { game: Game }) {
  const expected = game.invitees.length > 0 ? game.seats.length + game.invitees.length : game.maxPlayers;
  const length = game.endedAt ? '' : gameLength(game.pace, peopleAt({ ...game, maxPlayers: expected }));
  return (
    <>
      <ul class="chips">
        {factsOf(game).map((fact) => (
          <li key={fact} class="chip">
            {fact}
          </li>
        ))}
      </ul>
      {length && <small class="muted">{length}</small>}
    </>
  );
}

export function outcomeOf(game: Game): string {
  if (game.winner === null) return t('noWinner');
  return game.winner === game.you?.seat ? t('youWon') : t('won', { name: seatName(game, game.winner) });
}

function statusOf(game: Game): string {
  if (game.endedAt) return `${outcomeOf(game)} · ${day(game.endedAt)}`;
  if (game.invited) return t('invitedRow');
  if (game.status === 'lobby') return (game.you ? [t('inLobby'), factsOf(game)[0]] : factsOf(game)).join(' · ');
  if (game.you?.prompt?.orderAt) return t('orderWillAnswer');
  if (game.you?.prompt) return promptName(game.you.prompt.kind, locale());
  return t('waitingFor', { names: list(game.waitingOn.map(({ seat }) => seatName(game, seat))) });
}

function GameRow({ game }: { game: Game }) {
  const others = game.seats.filter(({ seat }) => seat !== game.you?.seat);
  const { prompt } = game.you ?? {};
  const deadline = prompt?.orderAt ? null : (prompt ?? game.waitingOn[0])?.deadline;
  return (
    <a class={awaitsMe(game) ? 'game-row mine' : 'game-row'} href={`/games/${game.id}`}>
      <span class="crests">
        {(others.length > 0 ? others : game.seats).slice(0, 3).map(({ seat, name }) => (
          <Crest key={seat} seat={seat} name={name} />
        ))}
      </span>
      <Captioned
        text={list(others.map(({ seat }) => seatName(game, seat))) || t('onlyYou')}
        hint={
          <>
            {statusOf(game)} {isPlanOffered(game) && <span class="plan-needed">{plans('needed')}</span>}
          </>
        }
      />
      {deadline ? <TimeLeft until={deadline} /> : <Icon name="next" />}
    </a>
  );
}

export const GameList = ({ games }: { games: readonly Game[] }) =>
  games.length === 0 ? null : (
    <ul class="game-list">
      {games.map((game) => (
        <li key={game.id}>
          <GameRow game={game} />
        </li>
      ))}
    </ul>
  );

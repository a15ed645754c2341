import { api } from '../state/api.ts';
import { useLoad } from '../state/requests.ts';
import { session } from '../state/session.ts';
import { commonText as common, recordsText as t } from '../text/phrases.ts';
import { Crest } from '../ui/card.tsx';
import { Captioned } from '../ui/fields.tsx';
import { Page, Panel } from '../ui/page.tsx';
import { Paged } from '../ui/paged.tsx';
import { Await } from '../ui/status.tsx';

export const LeaderboardPage = () => (
  <Page title={common('leaderboard')}>
    <Paged load={(cursor) => api.getLeaderboard({ cursor })}>
      {({ players }, isFirst) =>
        isFirst && players.length === 0 ? (
          <Panel>{t('empty')}</Panel>
        ) : (
          <ol class="game-list">
            {players.map(({ id, rank, name, rating, record }) => (
              <li key={id}>
                <a class={id === session.value?.player.id ? 'game-row mine' : 'game-row'} href={`/players/${id}`}>
                  <span class="figure">{rank}</span>
                  <Crest seat={rank - 1} name={name} />
                  <Captioned text={name} hint={t('summary', record)} />
                  <span class="figure">{rating.value}</span>
                </a>
              </li>
            ))}
          </ol>
        )
      }
    </Paged>
  </Page>
);

const TOTALS = ['games', 'wins', 'bluffs', 'bluffsCaught', 'challenges', 'challengesWon', 'promptsMissed'] as const;

export function PlayerPage({ param: id }: { param: string }) {
  const player = useLoad(() => api.getPlayer(id));
  return (
    <Page title={player.data?.name ?? t('player')}>
      <Await of={player}>
        {({ rating, record }) => (
          <dl class="pairs">
            {(['rating', ...TOTALS] as const).map((name) => (
              <div key={name} class="panel">
                <dt class="muted">{t(name)}</dt>
                <dd class="figure">{name === 'rating' ? (rating?.value ?? '—') : record[name]}</dd>
              </div>
            ))}
          </dl>
        )}
      </Await>
    </Page>
  );
}

import type { Game, GamePage } from '../../sdk/index.ts';
import { Holiday, myHoliday } from '../holiday/holiday.tsx';
import { isPlanOffered } from '../plans/use-plan.ts';
import { ensureAccount } from '../state/account.ts';
import { api } from '../state/api.ts';
import { useCell } from '../state/cell.ts';
import { awaitsMe, myGameList } from '../state/my-games.ts';
import { useAction, useLoad } from '../state/requests.ts';
import { codeIn, go } from '../state/router.ts';
import { session } from '../state/session.ts';
import { commonText as common, homeText as t } from '../text/phrases.ts';
import { Button } from '../ui/button.tsx';
import { CodeField, type Entries, Form } from '../ui/fields.tsx';
import { GameList } from '../ui/game-summary.tsx';
import { Hero } from '../ui/hero.tsx';
import { NameField, SignInHint } from '../ui/name-field.tsx';
import { ChannelTrouble, RecoveryNudge } from '../ui/nudges.tsx';
import { Panel, useTitle } from '../ui/page.tsx';
import { MorePages, Paged } from '../ui/paged.tsx';
import { Loading } from '../ui/status.tsx';

const QUICK_GAME_BOTS = ['easy', 'normal', 'normal'] as const;

export function HomePage() {
  const player = session.value?.player;
  useTitle('');
  return (
    <>
      <Hero withCards={!player}>{player ? t('greeting', { name: player.name }) : t('tagline')}</Hero>
      <main class="column">
        {myHoliday() && <Holiday />}
        {player && <OpenGames />}
        <ChannelTrouble />
        <Start />
        {player && !myHoliday() && <Holiday />}
        <RecoveryNudge />
        <section class="stack">
          <h2>{t('publicGames')}</h2>
          <Paged refresh="often" load={(cursor) => api.listPublicGames({ cursor, limit: 10 })}>
            {({ games }, isFirst) =>
              isFirst && games.length === 0 ? <p class="muted">{t('noPublicGames')}</p> : <GameList games={games} />
            }
          </Paged>
          <JoinByCode />
        </section>
        {player && <EndedGames />}
      </main>
      <footer class="aside">
        {common('unofficial')} <a href="/docs">API</a>
      </footer>
    </>
  );
}

function Start() {
  const action = useAction();
  async function start(entry: Entries) {
    await ensureAccount(entry);
    if (entry('against') !== 'bots') return go('/new');
    const { id } = await api.createGame({ pace: 'relaxed' });
    await Promise.all(QUICK_GAME_BOTS.map((level) => api.addBot(id, { level })));
    await api.startGame(id);
    go(`/games/${id}`);
  }
  return (
    <Panel>
      {!session.value && <p>{t('pitch')}</p>}
      <Form action={action} onSubmit={start}>
        <NameField />
        <div class="row">
          <Button kind="primary" icon="plus" busy={action.busy}>
            {t('newGame')}
          </Button>
          <button type="submit" class="button" name="against" value="bots" aria-disabled={action.busy}>
            {t('playBots')}
          </button>
        </div>
      </Form>
      <SignInHint />
    </Panel>
  );
}

const Shelf = ({ title, games }: { title: string; games: readonly Game[] }) =>
  games.length === 0 ? null : (
    <section class="stack">
      <h2>{title}</h2>
      <GameList games={games} />
    </section>
  );

const showGames = ({ games }: GamePage) => <GameList games={games} />;
const deadlineOf = (game: Game) => Date.parse(game.you?.prompt?.deadline ?? '') || 0;
const plansFirst = (a: Game, b: Game) => Number(isPlanOffered(b)) - Number(isPlanOffered(a));

function OpenGames() {
  const page = useCell(myGameList);
  if (!page) return <Loading />;
  return (
    <>
      <Shelf title={t('yourMove')} games={page.games.filter(awaitsMe).sort((a, b) => deadlineOf(a) - deadlineOf(b))} />
      <Shelf title={t('underWay')} games={page.games.filter((game) => !awaitsMe(game)).sort(plansFirst)} />
      {page.next && (
        <MorePages cursor={page.next} load={(cursor) => api.listMyGames({ status: 'active', cursor })}>
          {showGames}
        </MorePages>
      )}
    </>
  );
}

function EndedGames() {
  const load = (cursor?: string) => api.listMyGames({ status: 'ended', cursor, limit: 5 });
  const { data } = useLoad(load, [useCell(myGameList)?.games.length]);
  return (
    <>
      <Shelf title={t('ended')} games={data?.games ?? []} />
      {data?.next && (
        <MorePages key={data.next} cursor={data.next} load={load}>
          {showGames}
        </MorePages>
      )}
    </>
  );
}

function JoinByCode() {
  const open = async (entry: Entries) => go(`/join/${encodeURIComponent(codeIn(entry('code')))}`);
  return (
    <Form action={useAction()} onSubmit={open}>
      <div class="with-button">
        <CodeField label={t('haveCode')} />
        <Button>{t('open')}</Button>
      </div>
    </Form>
  );
}

import { useState } from 'preact/hooks';
import { MAX_ORDERS, ORDER_LIFETIMES } from '../../../shared/match/orders.ts';
import { moveLabel } from '../../../shared/text/narrate.ts';
import type { Game, Order, OrderList } from '../../sdk/index.ts';
import { api } from '../state/api.ts';
import { useOrders } from '../state/orders.ts';
import { useAction, useLoad } from '../state/requests.ts';
import type { LiveGame } from '../state/use-game.ts';
import { action as actionName, anyOf, audience, moment, role, seatName } from '../text/format.ts';
import { commonText as common, ordersText as t } from '../text/phrases.ts';
import { Button, FailureNote } from '../ui/button.tsx';
import { Captioned, Select } from '../ui/fields.tsx';
import { Await } from '../ui/status.tsx';
import { OrderForm } from './order-form.tsx';
import { fingerprint, ordersOf, ReadyMade, splitOrders } from './ready-made.tsx';

function conditionsOf({ when, timing }: Order, game: Game): string {
  const clause = <Value,>(
    label: string,
    wanted: Value | readonly Value[] | undefined,
    name: (value: Value) => string,
  ) => wanted !== undefined && `${label} ${anyOf(([wanted].flat() as Value[]).map(name))}`;
  return [
    clause(t('when'), when.kind, (kind) => t(kind)),
    clause(`${t('action')}:`, when.action, actionName),
    clause(`${t('actor')}:`, when.actor, (seat) => seatName(game, seat)),
    clause(`${t('claim')}:`, when.claim, role),
    when.involvesMe !== undefined && t(when.involvesMe ? 'involved' : 'notInvolved'),
    clause(`${t('holding')}:`, when.holding, role),
    timing === 'random' && t('afterWait'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Every change is saved at once. */
export function OrdersEditor({ live: { game, accept }, onDone }: { live: LiveGame; onDone: () => void }) {
  const loaded = useOrders(game);
  const action = useAction();
  const [writing, setWriting] = useState(false);

  function edit({ orders, until }: OrderList) {
    const { own, set } = splitOrders(orders);
    async function save(change: Partial<{ own: readonly Order[]; set: typeof set; until: typeof until }>) {
      const next = { own, set, until, ...change };
      await api.setOrders(game.id, { orders: [...next.own, ...ordersOf(next.set)], until: next.until });
      await accept(await api.getGame(game.id));
      loaded.reload();
      setWriting(false);
    }
    const change = (part: Parameters<typeof save>[0]) => action.run(() => save(part));
    if (writing) {
      return (
        <OrderForm
          game={game}
          action={action}
          onAdd={(order) => save({ own: [order, ...own] })}
          onCancel={() => setWriting(false)}
        />
      );
    }
    return (
      <>
        <p class="muted">{t('intro')}</p>
        {own.length > 0 && (
          <ol class="rows" aria-label={t('yourOrders')}>
            {own.map((order, index) => (
              <li key={`${index} ${fingerprint(order)}`}>
                <Captioned text={moveLabel(order.then, audience(game))} hint={conditionsOf(order, game)} />
                {index > 0 && (
                  <Button
                    kind="quiet"
                    icon="up"
                    label={t('raise')}
                    onClick={() => change({ own: own.toSpliced(index, 1).toSpliced(index - 1, 0, order) })}
                  />
                )}
                <Button
                  kind="quiet"
                  icon="close"
                  label={common('remove')}
                  onClick={() => change({ own: own.toSpliced(index, 1) })}
                />
              </li>
            ))}
          </ol>
        )}
        <ReadyMade label={t('readyMade')} value={set} onChange={(name) => change({ set: name })} />
        {orders.length > 0 && (
          <Select
            label={t('lasts')}
            value={until}
            options={ORDER_LIFETIMES.map((name) => [name, t(name)] as const)}
            onChange={(name) => change({ until: name })}
          />
        )}
        <FailureNote of={action} />
        <div class="row">
          <Button icon="quill" disabled={orders.length >= MAX_ORDERS} onClick={() => setWriting(true)}>
            {t('add')}
          </Button>
          <Button kind="primary" onClick={onDone}>
            {t('done')}
          </Button>
        </div>
        <Answers game={game} />
      </>
    );
  }
  return <Await of={loaded}>{edit}</Await>;
}

const RECENT_EVENTS = 200;

function Answers({ game }: { game: Game }) {
  const { data } = useLoad(
    () => api.listOrderAnswers(game.id, { after: Math.max(0, game.version - RECENT_EVENTS) }),
    [game.version],
  );
  if (!data?.answers.length) return null;
  return (
    <details>
      <summary>{t('did')}</summary>
      <ul class="rows">
        {data.answers.toReversed().map(({ seq, at, move }) => (
          <li key={seq}>
            <Captioned text={moveLabel(move, audience(game))} hint={moment(at)} />
          </li>
        ))}
      </ul>
    </details>
  );
}

import { useState } from 'preact/hooks';
import { MAX_ORDERS, ORDER_LIFETIMES } from '../../../shared/match/orders.ts';
import { fingerprint, ordersOf, splitOrders } from '../../../shared/match/split-orders.ts';
import { moveLabel } from '../../../shared/text/narrate.ts';
import { describeConditions } from '../../../shared/text/order.ts';
import { type Game, type Order, type OrderHistory, type OrderList, pages } from '../../sdk/index.ts';
import { AnsweringSwitch } from '../plans/editor.tsx';
import { api } from '../state/api.ts';
import { useOrders } from '../state/orders.ts';
import { useAction, useLoad } from '../state/requests.ts';
import type { LiveGame } from '../state/use-game.ts';
import { audience, moment } from '../text/format.ts';
import { locale } from '../text/language.ts';
import { commonText as common, ordersText as t } from '../text/phrases.ts';
import { Button, FailureNote } from '../ui/button.tsx';
import { Captioned, Select } from '../ui/fields.tsx';
import { Await } from '../ui/status.tsx';
import { OrderForm } from './order-form.tsx';
import { ReadyMade } from './ready-made.tsx';

const conditionsOf = (order: Order, { seats }: Game) =>
  describeConditions(
    order,
    seats.map(({ name }) => name),
    t,
    locale(),
  );

type SplitList = ReturnType<typeof splitOrders> & Pick<OrderList, 'until'>;

function moved(own: readonly Order[], order: Order, to: 'up' | 'out'): readonly Order[] {
  const index = own.map(fingerprint).indexOf(fingerprint(order));
  if (index < 0) return own;
  const others = own.toSpliced(index, 1);
  return to === 'up' ? others.toSpliced(Math.max(0, index - 1), 0, order) : others;
}

/** Every change is saved at once. */
export function OrdersEditor({ live, onDone }: { live: LiveGame; onDone: () => void }) {
  const { game, accept } = live;
  const loaded = useOrders(game);
  const action = useAction();
  const [writing, setWriting] = useState(false);

  /** It edits the server's list: the one on screen may hold an order that has been played or has lapsed since. */
  async function save(change: (held: SplitList) => Partial<SplitList>) {
    const list = await api.getOrders(game.id);
    const held: SplitList = { ...splitOrders(list.orders), until: list.orders.length > 0 ? list.until : 'game_end' };
    const { own, set, until } = { ...held, ...change(held) };
    await api.setOrders(game.id, { orders: [...own, ...ordersOf(set)], until });
    await accept(await api.getGame(game.id));
    loaded.reload();
    setWriting(false);
  }
  const choose = (part: Partial<SplitList>) => action.queue(() => save(() => part));
  const rearrange = (order: Order, to: 'up' | 'out') =>
    action.run(() => save(({ own }) => ({ own: moved(own, order, to) })));

  function edit({ orders, until }: OrderList) {
    const { own, set } = splitOrders(orders);
    if (writing) {
      return (
        <OrderForm
          game={game}
          action={action}
          onAdd={(order) => save((held) => ({ own: [order, ...held.own] }))}
          onCancel={() => setWriting(false)}
        />
      );
    }
    return (
      <>
        <p class="muted">{t('intro')}</p>
        <AnsweringSwitch live={live} />
        {own.length > 0 && (
          <ol class="rows" aria-label={t('yourOrders')}>
            {own.map((order, index) => (
              <li key={`${index} ${fingerprint(order)}`}>
                <Captioned text={moveLabel(order.then, audience(game))} hint={conditionsOf(order, game)} />
                {index > 0 && (
                  <Button kind="quiet" icon="up" label={t('raise')} onClick={() => rearrange(order, 'up')} />
                )}
                <Button kind="quiet" icon="close" label={common('remove')} onClick={() => rearrange(order, 'out')} />
              </li>
            ))}
          </ol>
        )}
        <ReadyMade label={t('readyMade')} value={set} onChange={(name) => choose({ set: name })} />
        {orders.length > 0 && (
          <Select
            label={t('lasts')}
            value={until}
            options={ORDER_LIFETIMES.map((name) => [name, t(name)] as const)}
            onChange={(name) => choose({ until: name })}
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

/** The whole game's answers are read only for someone who asks. */
function Answers({ game }: { game: Game }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('did')}</summary>
      {isOpen && <AnswerList game={game} />}
    </details>
  );
}

function AnswerList({ game }: { game: Game }) {
  const loaded = useLoad(async () => {
    const answers: OrderHistory['answers'][number][] = [];
    const read = (after?: number) => api.listOrderAnswers(game.id, { after, locale: locale() });
    for await (const page of pages(read)) answers.push(...page.answers);
    return answers.reverse();
  }, [game.version]);
  return (
    <Await of={loaded}>
      {(answers) =>
        answers.length === 0 ? (
          <p class="muted">{t('didNothing')}</p>
        ) : (
          <ul class="rows">
            {answers.map(({ promptId, at, turnNumber, text, label }) => (
              <li key={promptId}>
                <Captioned text={label} hint={`${t('inTurn', { n: turnNumber, text })} · ${moment(at)}`} />
              </li>
            ))}
          </ul>
        )
      }
    </Await>
  );
}

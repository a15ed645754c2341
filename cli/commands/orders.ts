import { type Game, type OrderHistory, type OrderList, type OrdersRequest, pages } from '../../clients/sdk/index.ts';
import type { Locale } from '../../shared/base/locale.ts';
import { ORDER_SET_NAMES, type OrderSetName } from '../../shared/match/order-sets.ts';
import { ORDER_LIFETIMES } from '../../shared/match/orders.ts';
import { ordersOf, splitOrders } from '../../shared/match/split-orders.ts';
import { audienceOf, foldText, forTerminal, moveLabel } from '../../shared/text/index.ts';
import { describeConditions } from '../../shared/text/order.ts';
import { CliError, parseOptions } from '../command.ts';
import { atMost, oneOf } from '../options.ts';
import { converse, DIALOGUE_HELP, DIALOGUE_OPTIONS, isInteractive } from '../player/dialogue.ts';
import { ANY_OPEN, findGame, GAME_HELP } from '../player/find-game.ts';
import { openSession, report, SESSION_HELP, SESSION_OPTIONS, type Session, signedIn } from '../player/session.ts';
import { bold, dim } from '../player/style.ts';
import { WORDS } from '../player/words.ts';
import { readJsonFile } from '../read-json-file.ts';

export const help = `Usage: coup orders [options] [GAME]

Shows or sets your standing orders, which answer whatever your plan does not. With no option, at a terminal,
it lets you pick a ready-made set.
${GAME_HELP}

  --set NAME      a ready-made set, after your own orders: ${ORDER_SET_NAMES.join(', ')}
                  or none. The start of a name will do
  --file FILE     replace them all by a JSON list of orders, or by {orders, until}; - reads standard input
  --until WHEN    how long they last: ${ORDER_LIFETIMES.join(', ')}
  --clear         drop them all
  --history       what they have answered
${DIALOGUE_HELP}
${SESSION_HELP}

Examples:
  coup orders --set pass
  coup orders 4k7w --file orders.json --until hand_changes
  coup orders --history`;

const CHOICES = [...ORDER_SET_NAMES, 'none'] as const;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(args, {
    ...SESSION_OPTIONS,
    ...DIALOGUE_OPTIONS,
    set: { type: 'string' },
    file: { type: 'string' },
    until: { type: 'string' },
    clear: { type: 'boolean' },
    history: { type: 'boolean' },
  });
  atMost(positionals, 1);
  const given = (['set', 'file', 'clear', 'history'] as const).filter((option) => values[option] !== undefined);
  if (given.length > 1) throw new CliError(`--${given[0]} does not go with --${given[1]}.`, 2);
  const until = values.until === undefined ? undefined : oneOf('--until', values.until, ORDER_LIFETIMES);
  const set = values.set === undefined ? undefined : setMeant(values.set);
  const written = values.file === undefined ? undefined : await readOrders(values.file);

  const { game, ...found } = await findGame(openSession(values), positionals[0], ANY_OPEN);
  const session = signedIn(found.session);
  const { client, locale } = session;
  if (values.history) return tellHistory(session, game);
  const held = await client.getOrders(game.id);
  const tell = (list: OrderList) => report(session, list, orderLines(list, game, locale));
  const save = (request: OrdersRequest) => client.setOrders(game.id, { ...request, until: until ?? request.until });
  if (values.clear) return tell(await save({ orders: [] }));
  if (written) return tell(await save(written));
  if (set !== undefined) return tell(await save(withSet(held, set)));
  if (until) return tell(await save(held));
  if (!isInteractive(values)) return tell(held);
  return converse([...orderLines(held, game, locale), '', ...setMenu(locale)], async (text) => ({
    lines: text === '' ? [] : orderLines(await save(withSet(held, setMeant(text))), game, locale),
    isDone: true,
  }));
}

function setMeant(typed: string): OrderSetName | null {
  const text = foldText(typed);
  const name = CHOICES.find((each, index) => text === String(index + 1) || (text && foldText(each).startsWith(text)));
  if (!name) throw new CliError(`The sets are ${CHOICES.join(', ')}; not "${forTerminal(typed)}".`, 2);
  return name === 'none' ? null : name;
}

/** The player's own orders stay, and so does their lifetime. */
function withSet({ orders, until }: OrderList, set: OrderSetName | null): OrdersRequest {
  const { own } = splitOrders(orders);
  return { orders: [...own, ...ordersOf(set)], until: own.length > 0 ? until : 'game_end' };
}

/** The server checks the orders themselves, and names the field at fault. */
async function readOrders(file: string): Promise<OrdersRequest> {
  const data = await readJsonFile(file);
  if (typeof data !== 'object' || data === null)
    throw new CliError(`${file}: it holds neither a list of orders nor {orders, until}`, 2);
  return (Array.isArray(data) ? { orders: data } : data) as OrdersRequest;
}

function orderLines({ orders, until }: OrderList, game: Game, locale: Locale): string[] {
  const { orders: words, noOrders } = WORDS[locale];
  if (orders.length === 0) return [noOrders];
  const { own, set } = splitOrders(orders);
  const names = game.seats.map(({ name }) => name);
  const rows = own.map((order) => {
    const conditions = describeConditions(order, names, (key) => words[key], locale);
    return forTerminal(`  ${conditions}: ${moveLabel(order.then, audienceOf(game, locale))}`);
  });
  // Each set holds those before it.
  const sets = set ? ORDER_SET_NAMES.slice(0, ORDER_SET_NAMES.indexOf(set) + 1) : [];
  return [
    bold(words.yourOrders),
    ...rows,
    ...sets.map((name) => `  ${words[name]}`),
    `${words.lasts} ${words[until]}.`,
  ];
}

function setMenu(locale: Locale): string[] {
  const { orders: words, pickOrders } = WORDS[locale];
  const rows = CHOICES.map((name, index) => `  ${index + 1} ${words[name]}  ${dim(words[`${name}Hint`])}`);
  return [bold(words.readyMade), ...rows, dim(pickOrders)];
}

async function tellHistory(session: Session, game: Game): Promise<number> {
  const { client, locale } = session;
  const words = WORDS[locale];
  const answers: OrderHistory['answers'][number][] = [];
  for await (const page of pages((after?: number) => client.listOrderAnswers(game.id, { after, locale })))
    answers.push(...page.answers);
  const lines = answers.map(({ turnNumber, text, label }) =>
    forTerminal(`${words.turn(turnNumber)}: ${text} → ${label}`),
  );
  return report(session, { answers }, lines.length > 0 ? lines : [words.orders.didNothing]);
}

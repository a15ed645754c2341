// How many days a game takes across time zones, and what planning costs. Seeded, so it is the same on any machine.
// Arguments: GAMES
import { type Played, simulate, type Table } from './pace/game.ts';
import { median, numberArguments, percentile, printTable, printVerdict, sum } from './support/report.ts';

const [games] = numberArguments(500);

const play = (table: Table, count: number) => Array.from({ length: count }, (_, game) => simulate(table, game));
const rows: string[][] = [];

function measure(label: string, table: Table) {
  const played = play(table, games);
  const all = (key: Exclude<keyof Played, 'plannerWon'>) => played.map((game) => game[key]);
  const result = { days: median(all('days')), timeOuts: sum(all('timeOuts')) };
  const figures = [
    result.days.toFixed(1),
    percentile(all('days'), 0.9).toFixed(1),
    median(all('turns')),
    median(all('waits')),
    result.timeOuts,
  ];
  rows.push([`${table.seats}, ${table.routine}`, label, ...figures.map(String)]);
  return result;
}

const twiceADay: Table = { seats: 5, routine: 'twice a day' };
const withinAnHour: Table = { seats: 4, routine: 'within an hour' };

measure('no plans', twiceADay);
measure('`pass_when_not_involved`', { ...twiceADay, orders: 'pass_when_not_involved' });
measure('two plan', { ...twiceADay, planners: 2 });
const slow = measure('all plan', { ...twiceADay, planners: 5 });
measure('all accept the suggestions', { ...twiceADay, planners: 5, asSuggested: true });
measure('all plan, one zone', { ...twiceADay, planners: 5, zones: ['UTC'] });
measure('all plan, `official` rules', { ...twiceADay, planners: 5, settings: { rules: { preset: 'official' } } });
measure('all plan, one stops at turn 5', { ...twiceADay, planners: 5, quitsAtTurn: 5 });
measure('no plans', withinAnHour);
const quick = measure('all plan', { ...withinAnHour, planners: 4 });
measure('two plan', { ...withinAnHour, seats: 5, planners: 2 });
measure('all plan', { seats: 4, routine: 'only when told', planners: 4 });
const daily = measure('no plans', { seats: 5, routine: 'once a day' });
measure('all plan', { seats: 5, routine: 'once a day', planners: 5 });
const relaxed = measure('no plans, `relaxed`', { seats: 5, routine: 'every other day', settings: { pace: 'relaxed' } });
measure('all plan, `relaxed`', { seats: 5, routine: 'every other day', planners: 5, settings: { pace: 'relaxed' } });
for (const seats of [2, 3, 4, 6, 8, 10]) measure('all plan', { ...twiceADay, seats, planners: seats });
printTable(
  [
    'Seats, looks',
    `${games} games each`,
    'Median days',
    '90th percentile',
    'Turns',
    'Answers in person',
    'Time-outs in all',
  ],
  rows,
);

/** A share of wins needs many more games than a median does. */
function shareOfFair(table: Table, count: number): number {
  const rate = play({ ...table, planners: 1 }, count).filter(({ plannerWon }) => plannerWon).length / count;
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / count);
  const percent = (value: number) => (value * table.seats * 100).toFixed(0);
  const who = table.asSuggested ? 'accepts the suggestions' : 'plans';
  console.log(
    `One seat of ${table.seats} ${who}: ${percent(rate)}% ± ${percent(margin)} of its fair share of ${count} games.`,
  );
  return rate * table.seats;
}

const share = shareOfFair(twiceADay, 30 * games);
shareOfFair({ ...twiceADay, asSuggested: true }, 4 * games);

const timeOuts = slow.timeOuts + daily.timeOuts + relaxed.timeOuts;
printVerdict('five seats, twice a day, in at most 5 days', `${slow.days.toFixed(1)} days`, slow.days <= 5);
printVerdict('four seats, within an hour, in at most 2.5 days', `${quick.days.toFixed(1)} days`, quick.days <= 2.5);
printVerdict('no time-out for people who keep their routine', `${timeOuts}`, timeOuts === 0);
printVerdict('a planning seat wins 85% of its fair share', `${(share * 100).toFixed(0)}%`, share >= 0.85);

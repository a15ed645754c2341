export const moves = {
  needsCoins: 'Needs {n|coin|coins}.',
  bluff: 'Bluff',
  passAlways: 'Pass, and always when I’m not involved',
  passAlwaysHint: 'For the rest of this game. Undo it under Orders.',
  pick: 'Choose {n|card|cards}',
  concede: 'Or choose a card to give up',
  drawn: 'new',
  holds: 'Has {coins|coin|coins} and {cards|card|cards}.',
};

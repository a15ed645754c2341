// What the command line says around the game's own wording, and what may be typed at it.

export const terminal = {
  you: 'you',
  turn: (turn: number) => `Turn ${turn}`,
  deck: (size: number) => `${size} cards in the deck`,
  reserve: (coins: number) => `${coins} in the reserve`,
  presets: { house: 'house rules', official: 'official rules' },
  lobby: (seated: number, seats: number) => `Lobby, ${seated} of ${seats} seats`,
  clock: (turn: string, response: string) => `${turn} for a turn, ${response} for an answer`,
  invite: 'Invite others with',
  host: 'host',
  lost: 'lost',
  exiled: 'exiled',
  absent: 'absent',
  away: 'away',
  asleep: 'asleep',
  drawn: 'You drew',
  shown: 'The card shown',
  bluff: 'bluff',
  by: (moment: string) => `by ${moment}`,
  waitingFor: (names: string) => `Waiting for ${names}`,
  won: (name: string) => `${name} won`,
  youWon: 'You won',
  noWinner: 'Ended with no winner',
  which: 'Which one?',
  enterPasses: 'Enter passes',
  tooEarly: 'That was typed before this question. Type it again if you still mean it.',
  notAsked: 'Nothing is asked of you now.',
  notAMove: (typed: string) => `"${typed}" is not one of your moves now.`,
  quitOrQueen: 'Type "quit" to leave, or "contessa" for the Queen.',
  confirmResign: 'Your cards would turn face up. Type "resign" again to do it.',
  hint: 'Type a number or a move. "help" lists the rest, "quit" leaves.',
  hostHint: 'Type "start" when everyone is in, or "bot" to add a bot.',
  help: `A move     its number, or words (Tab completes): tax, steal bia, block duke
table      show the table and your moves
record     what each player has claimed and proved
log        the game so far
actions    what each action does, and who blocks it
say TEXT   talk to the table
resign     give up the game
quit       leave; a game on a server goes on`,
  /** The person's name in a game against bots. No bot's name starts with the same letter. */
  player: 'Player',
  /** Typed words are in lower case with no accents. Every language's are understood at once. */
  typed: {
    commands: {
      help: ['?'],
      table: ['table'],
      record: ['records'],
      log: ['history'],
      actions: ['rules'],
      say: ['say'],
      start: ['start'],
      bot: ['bot'],
      resign: ['resign'],
      quit: ['exit'],
    },
    fillers: ['with', 'the', 'from', 'against', 'on', 'and', 'as', 'an'],
    seat: ['seat'],
    myself: ['me', 'myself', 'yourself'],
  },
};

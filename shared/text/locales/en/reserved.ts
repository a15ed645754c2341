/** Words that stand where a name does in a sentence, or that would pass for the game's own voice. */
export const reserved = ['you', 'me', 'someone', 'nobody', 'everyone', 'deleted', 'host', 'bot', 'Coup'];

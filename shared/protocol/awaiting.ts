import type { Game } from './responses/games.ts';

/** Whether a game waits for its viewer in person, and not for a standing order that is about to answer. */
export const awaitsMe = ({ you }: Game) => you?.prompt?.orderAt === null;

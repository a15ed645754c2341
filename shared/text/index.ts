export * from './catch-up.ts';
export * from './names.ts';
export * from './narrate.ts';
export * from './prompt.ts';
export * from './situation.ts';
export * from './terminal.ts';
export * from './time.ts';
export * from './typed-words.ts';
export type { NarratedEvent } from './wording.ts';

import { outlineOf } from '../base/lookalike.ts';
import { CATALOGUES } from './locales/index.ts';

let outlines: ReadonlySet<string> | undefined;

/** A name as a table shows it: in quotes, if it reads like one of the game's own words in any language. */
export function apartFromGameWords(name: string): string {
  outlines ??= new Set(
    Object.values(CATALOGUES)
      .flatMap(({ game, reserved }) => [
        ...reserved,
        ...[game.claims, game.actions, game.factions].flatMap(Object.values),
      ])
      .map(outlineOf),
  );
  return outlines.has(outlineOf(name)) ? `“${name}”` : name;
}

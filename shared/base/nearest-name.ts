/** How many letters must be added, dropped or changed to turn one text into the other. */
function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let line = 1; line <= from.length; line++) {
    const row = [line];
    for (let column = 1; column <= to.length; column++) {
      const changed = (above[column - 1] ?? 0) + (from[line - 1] === to[column - 1] ? 0 : 1);
      row.push(Math.min(changed, (above[column] ?? 0) + 1, (row[column - 1] ?? 0) + 1));
    }
    above = row;
  }
  return above[to.length] ?? 0;
}

const loosely = (name: string) => name.toLowerCase().replace(/[-_]/g, '');

/** The known name that is most like a typed one. Letter case, `-` and `_` count for nothing. */
export function nearestName(typed: string, known: readonly string[]): { name: string; distance: number } {
  return known
    .map((name) => ({ name, distance: editDistance(loosely(typed), loosely(name)) }))
    .reduce((best, next) => (next.distance < best.distance ? next : best));
}

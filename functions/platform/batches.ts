export function inGroups<T>(values: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(values.length / size) }, (_, group) =>
    values.slice(group * size, (group + 1) * size),
  );
}

/** Runs `task` for each value, `size` at a time, in bounded memory. */
export async function forEachInGroups<T>(
  values: Iterable<T> | AsyncIterable<T>,
  size: number,
  task: (value: T) => Promise<unknown>,
): Promise<void> {
  let group: T[] = [];
  for await (const value of values) {
    if (group.push(value) < size) continue;
    await Promise.all(group.map(task));
    group = [];
  }
  await Promise.all(group.map(task));
}

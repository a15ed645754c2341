/** SQLite answers at once, so a long read that only awaits the store would keep the thread to itself. */
export const letOthersRun = () => new Promise<void>((resolve) => setImmediate(resolve));

export function inBatches<T>(values: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(values.length / size) }, (_, batch) =>
    values.slice(batch * size, (batch + 1) * size),
  );
}

/** Runs `task` for each value, `size` at a time, in bounded memory. */
export async function forEachInBatches<T>(
  values: Iterable<T> | AsyncIterable<T>,
  size: number,
  task: (value: T) => Promise<unknown>,
): Promise<void> {
  let batch: T[] = [];
  for await (const value of values) {
    if (batch.push(value) < size) continue;
    await Promise.all(batch.map(task));
    batch = [];
  }
  await Promise.all(batch.map(task));
}

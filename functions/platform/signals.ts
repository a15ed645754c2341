/** What requests for one game share inside one process. Nothing's correctness rests on it. */
export class GameSignals {
  readonly #queues = new Map<string, Promise<unknown>>();
  readonly #watchers = new Map<string, Set<() => void>>();
  #closed = false;

  /** Runs one game's tasks one after another, which spares them losing races to each other. */
  async inTurn<T>(gameId: string, task: () => Promise<T>): Promise<T> {
    const result = this.#queues.get(gameId)?.then(task, task) ?? task();
    this.#queues.set(gameId, result);
    try {
      return await result;
    } finally {
      if (this.#queues.get(gameId) === result) this.#queues.delete(gameId);
    }
  }

  /** Resolves when this process next commits to the game, or after `milliseconds`. */
  nextCommit(gameId: string, milliseconds: number): Promise<void> {
    const watchers = this.#watchers.get(gameId) ?? new Set();
    this.#watchers.set(gameId, watchers);
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        watchers.delete(wake);
        if (watchers.size === 0) this.#watchers.delete(gameId);
        resolve();
      };
      const timer = setTimeout(wake, milliseconds);
      watchers.add(wake);
    });
  }

  committed(gameId: string): void {
    for (const wake of this.#watchers.get(gameId) ?? []) wake();
  }

  get closed(): boolean {
    return this.#closed;
  }

  /** Ends every long poll, so that a server can stop. */
  close(): void {
    this.#closed = true;
    for (const gameId of this.#watchers.keys()) this.committed(gameId);
  }
}

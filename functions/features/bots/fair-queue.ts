/** Runs one task at a time. Owners take turns, so a task waits for at most one of each other owner's. */
export class FairQueue {
  /** In the order of their turns. */
  readonly #waiting = new Map<string, (() => void)[]>();
  #busy = false;

  async run<Result>(owner: string, task: () => Promise<Result>): Promise<Result> {
    if (this.#busy) {
      await new Promise<void>((start) => this.#waiting.set(owner, [...(this.#waiting.get(owner) ?? []), start]));
    }
    this.#busy = true;
    try {
      return await task();
    } finally {
      this.#passOn(owner);
    }
  }

  #passOn(finished: string): void {
    const own = this.#waiting.get(finished);
    this.#waiting.delete(finished);
    if (own) this.#waiting.set(finished, own);

    const [[owner, tasks] = []] = this.#waiting;
    this.#busy = tasks !== undefined;
    tasks?.shift()?.();
    if (owner !== undefined && tasks?.length === 0) this.#waiting.delete(owner);
  }
}

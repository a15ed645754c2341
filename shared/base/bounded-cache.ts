/**
 * A map that holds at most `capacity` entries. When its newer half is full, the older half is forgotten.
 * @example const names = new BoundedCache<string>(1000); names.set(id, name)
 */
export class BoundedCache<Value> {
  readonly #half: number;
  #newer = new Map<string, Value>();
  #older = new Map<string, Value>();

  constructor(capacity: number) {
    this.#half = Math.floor(capacity / 2);
  }

  get(key: string): Value | undefined {
    return this.#newer.get(key) ?? this.#older.get(key);
  }

  set(key: string, value: Value): void {
    this.#older.delete(key);
    if (this.#newer.size >= this.#half && !this.#newer.has(key)) {
      [this.#older, this.#newer] = [this.#newer, new Map()];
    }
    this.#newer.set(key, value);
  }

  delete(key: string): void {
    this.#newer.delete(key);
    this.#older.delete(key);
  }

  deleteWhere(goes: (value: Value) => boolean): void {
    for (const [key, value] of [...this.#newer, ...this.#older]) if (goes(value)) this.delete(key);
  }
}

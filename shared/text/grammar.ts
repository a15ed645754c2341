// Lists and plurals, by the rules of Intl.

export interface Grammar {
  /** @example and(['a', 'b', 'c']) // 'a, b and c' */
  and(items: readonly string[]): string;
  or(items: readonly string[]): string;
  /**
   * An amount with its noun. `forms` follow the language's plural categories, and the last serves for the rest.
   * @example count(2, 'coin', 'coins') // '2 coins'
   */
  count(amount: number, ...forms: readonly string[]): string;
}

const PLURAL_ORDER: readonly Intl.LDMLPluralRule[] = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** Intl's data is slow to load, so a server that says nothing never asks for it. */
function onFirstUse<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export function grammarOf(tag: string): Grammar {
  const all = onFirstUse(() => new Intl.ListFormat(tag, { type: 'conjunction' }));
  const any = onFirstUse(() => new Intl.ListFormat(tag, { type: 'disjunction' }));
  const plurals = onFirstUse(() => new Intl.PluralRules(tag));
  const categories = onFirstUse(() => {
    const { pluralCategories } = plurals().resolvedOptions();
    return PLURAL_ORDER.filter((category) => pluralCategories.includes(category));
  });
  return {
    and: (items) => all().format(items),
    or: (items) => any().format(items),
    count: (amount, ...forms) => `${amount} ${forms[categories().indexOf(plurals().select(amount))] ?? forms.at(-1)}`,
  };
}

/** @example tally(['duke', 'captain', 'duke'], names) // ['Duke ×2', 'Captain'] */
export function tally<Key extends string>(keys: readonly Key[], names: Readonly<Record<Key, string>>): string[] {
  return [...new Set(keys)].map((key) => {
    const times = keys.filter((other) => other === key).length;
    return times > 1 ? `${names[key]} ×${times}` : names[key];
  });
}

interface Named {
  readonly kind: string;
  readonly name: string | null;
  readonly origin?: string | null;
}

/** An app on the player's own machine listens on another port each time. */
const placeOf = ({ origin }: Named) => origin?.replace(/^(http:.*):\d+$/, '$1');

/** Whether two tokens are one app's, which gets a new one each time that it signs in. */
export const isSameApp = (one: Named, other: Named) =>
  one.kind === 'app' && other.kind === 'app' && one.name === other.name && placeOf(one) === placeOf(other);

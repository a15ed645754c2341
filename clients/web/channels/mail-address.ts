/** Contacts are copied as `Ana <ana@example.org>`. Null for `ana@gmail`, which the server takes but no mail reaches. */
export function mailAddressIn(typed: string): string | null {
  const [address, another] = typed.match(/[^\s<>:,;()"]+@[^\s<>,;()"]+\.[^\s<>,;()".]+/g) ?? [];
  return address && !another ? address : null;
}

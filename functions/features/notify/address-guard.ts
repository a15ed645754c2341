import ipaddr from 'ipaddr.js';
import type { Settings } from '../../platform/settings.ts';

export type AllowedTargets = Settings['allowPrivateTargets'];

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const LOCAL_NAME = /^[^.]+\.?$|\.(localhost|local|internal|home\.arpa)\.?$/;

/** Public unicast only. An IPv6 address that wraps an IPv4 one is refused, whatever it wraps. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

/** Whether the host's operator has exempted this URL from the guard. */
export function isExempt({ hostname, port, protocol }: URL, allowed: AllowedTargets): boolean {
  const withPort = `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`;
  return allowed === true || allowed.includes(hostname) || allowed.includes(withPort);
}

/** Why a URL may not be called, as far as its text shows; null when it may. A name is checked again on connecting. */
export function refusalOf(url: URL, allowed: AllowedTargets): string | null {
  if (url.protocol !== 'https:' && url.protocol !== 'http:') return 'The address must start with https://.';
  if (isExempt(url, allowed)) return null;
  // The URL parser has already turned forms such as 0x7f.1 into dotted numbers.
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const isPrivate = ipaddr.isValid(host) ? !isPublicAddress(host) : LOCAL_NAME.test(host);
  if (isPrivate) return 'The address is not on the public internet.';
  return url.protocol === 'https:' ? null : 'The address must start with https://.';
}

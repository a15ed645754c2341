// The package ships no types. This is the part of it that we use.
declare module 'web-push' {
  export function generateRequestDetails(
    subscription: { endpoint: string; keys: { p256dh: string; auth: string } },
    payload: string,
    options: {
      TTL: number;
      urgency: 'normal' | 'high';
      topic: string;
    },
  ): { headers: Record<string, string | number>; body: Uint8Array };

  export function getVapidHeaders(
    audience: string,
    subject: string,
    publicKey: string,
    privateKey: string,
    encoding: 'aes128gcm',
  ): { Authorization: string };
}

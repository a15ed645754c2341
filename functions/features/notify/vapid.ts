import { createECDH } from 'node:crypto';
import { perServices } from '../../platform/services.ts';

/** Derived, so that every instance has the same pair with no step of set-up. In base64url. */
export const vapidKeys = perServices(({ keys }) => {
  const privateKey = Buffer.from(keys('vapid'));
  const curve = createECDH('prime256v1');
  curve.setPrivateKey(privateKey);
  return { publicKey: curve.getPublicKey('base64url'), privateKey: privateKey.toString('base64url') };
});

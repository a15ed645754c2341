import { GetSecretValueCommand, PutSecretValueCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import { AWS_CLIENT_DEFAULTS } from '../platform/store/aws-client.ts';
import { unavailable } from '../platform/store/store.ts';

/** A generated secret is letters and digits, used as they are. A restored key is any bytes, written after this. */
const HEX = 'hex:';

async function withClient<Result>(call: (client: SecretsManagerClient) => Promise<Result>): Promise<Result> {
  const client = new SecretsManagerClient(AWS_CLIENT_DEFAULTS);
  try {
    return await call(client);
  } catch (error) {
    throw unavailable('Secrets Manager', error);
  } finally {
    client.destroy();
  }
}

export async function readSecret(SecretId: string): Promise<string> {
  return (await withClient((client) => client.send(new GetSecretValueCommand({ SecretId })))).SecretString ?? '';
}

export async function readMasterSecret(secretId: string): Promise<Uint8Array> {
  const text = await readSecret(secretId);
  return text.startsWith(HEX) ? Buffer.from(text.slice(HEX.length), 'hex') : Buffer.from(text);
}

export async function writeMasterSecret(SecretId: string, key: Uint8Array): Promise<void> {
  const SecretString = HEX + Buffer.from(key).toString('hex');
  await withClient((client) => client.send(new PutSecretValueCommand({ SecretId, SecretString })));
}

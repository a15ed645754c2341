import { randomBytes } from 'node:crypto';
import { createTable } from '../../functions/platform/store/create-table.ts';
import { openDynamoStore } from '../../functions/platform/store/dynamo.ts';
import { startProcess } from './processes.ts';

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

/** An empty table and a master secret, served by another process. `env` is what Lambda would give a function. */
export async function startAws(now?: () => number) {
  const secret = randomBytes(32).toString('hex');
  const { url, stop } = await startProcess(['--import', 'tsx', 'bench/support/aws-stand-in.ts'], { SECRET: secret });
  const [endpoint = '', secrets = ''] = url.split(',');
  const [table, region, key] = ['coup', 'us-east-1', 'bench'];
  const client = { endpoint, region, credentials: { accessKeyId: key, secretAccessKey: key } };
  await createTable({ table, client });
  const store = openDynamoStore({ table, client, now });
  return {
    store,
    masterKey: Buffer.from(secret),
    env: {
      AWS_LAMBDA_FUNCTION_NAME: 'api',
      AWS_REGION: region,
      AWS_ACCESS_KEY_ID: key,
      AWS_SECRET_ACCESS_KEY: key,
      AWS_ENDPOINT_URL_DYNAMODB: endpoint,
      AWS_ENDPOINT_URL_SECRETS_MANAGER: secrets,
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
      COUP_TABLE: table,
      COUP_MASTER_SECRET_ID: 'master',
      COUP_PUBLIC_URL: 'https://coup.example.org',
    },
    stop: () => store.close().then(stop),
  };
}

/** A request as API Gateway hands it to a function, less the fields that nothing reads. */
export function gatewayEvent(path: string, { method = 'GET', headers, body }: RequestInit) {
  const [rawPath = '', rawQueryString = ''] = path.split('?');
  const domainName = 'coup.example.org';
  const length = String(Buffer.byteLength(String(body ?? '')));
  return {
    version: '2.0',
    routeKey: '$default',
    rawPath,
    rawQueryString,
    headers: { host: domainName, 'content-length': length, ...(headers as Record<string, string>) },
    requestContext: { domainName, requestId: 'JKJaXmPLvHcESHA=', http: { method, sourceIp: '203.0.113.117' } },
    body,
    isBase64Encoded: false,
  };
}

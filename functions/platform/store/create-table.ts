import {
  CreateTableCommand,
  DynamoDBClient,
  type DynamoDBClientConfig,
  waitUntilTableExists,
} from '@aws-sdk/client-dynamodb';
import { TABLE } from './table.ts';

/** Creates the table on a stand-in for DynamoDB. On AWS the stack does that. */
export async function createTable({ table, client: config = {} }: { table: string; client?: DynamoDBClientConfig }) {
  const client = new DynamoDBClient(config);
  const keysOf = ({ partitionKey, sortKey }: { partitionKey: string; sortKey: string }) => [
    { AttributeName: partitionKey, KeyType: 'HASH' as const },
    { AttributeName: sortKey, KeyType: 'RANGE' as const },
  ];
  const { dueIndex } = TABLE;
  try {
    await client.send(
      new CreateTableCommand({
        TableName: table,
        BillingMode: 'PAY_PER_REQUEST',
        KeySchema: keysOf(TABLE),
        AttributeDefinitions: [
          { AttributeName: TABLE.partitionKey, AttributeType: 'S' },
          { AttributeName: TABLE.sortKey, AttributeType: 'S' },
          { AttributeName: dueIndex.partitionKey, AttributeType: 'S' },
          { AttributeName: dueIndex.sortKey, AttributeType: 'N' },
        ],
        GlobalSecondaryIndexes: [
          { IndexName: dueIndex.name, KeySchema: keysOf(dueIndex), Projection: { ProjectionType: 'KEYS_ONLY' } },
        ],
      }),
    );
    await waitUntilTableExists({ client, minDelay: 0.02, maxDelay: 2, maxWaitTime: 120 }, { TableName: table });
  } finally {
    client.destroy();
  }
}

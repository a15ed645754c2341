/** The shape of the DynamoDB table, for the adapter, the stack and stand-ins alike. Changing it strands stored data. */
export const TABLE = {
  partitionKey: 'pk',
  sortKey: 'sk',
  /** Seconds since the epoch, after which DynamoDB deletes the item in its own time. */
  timeToLive: 'ttl',
  /** Sparse and keys-only. Its partition key is `kind#shard`. */
  dueIndex: { name: 'due', partitionKey: 'dueShard', sortKey: 'due' },
} as const;

/** Each shard takes 1,000 index writes a second, and costs every sweep one read per kind. It may grow, never shrink. */
export const DUE_SHARDS = 4;

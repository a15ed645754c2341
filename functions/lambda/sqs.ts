import { SendMessageBatchCommand, SQSClient } from '@aws-sdk/client-sqs';
import { SECOND } from '../../shared/base/time.ts';
import { forEachInBatches, inBatches } from '../platform/batches.ts';
import { errorFields } from '../platform/logger.ts';
import type { Services } from '../platform/services.ts';
import type { Environment } from '../platform/settings.ts';
import { AWS_CLIENT_DEFAULTS } from '../platform/store/aws-client.ts';
import type { DueEntry } from '../platform/store/store.ts';
import { required } from './instance.ts';
import { type Enqueue, isDelivery } from './worker.ts';

const BATCH_SIZE = 10;
/** A sweep can bring thousands of batches. Sent all at once, they would time out waiting for a connection. */
const BATCHES_AT_ONCE = 20;
const MAX_DELAY_SECONDS = 900;

export function sqsQueues(env: Environment = process.env): Enqueue {
  const client = new SQSClient(AWS_CLIENT_DEFAULTS);
  const work = required(env, 'COUP_WORK_QUEUE_URL');
  const deliveries = required(env, 'COUP_DELIVERY_QUEUE_URL');

  async function send({ now, log }: Services, QueueUrl: string, batch: DueEntry[]): Promise<DueEntry[]> {
    const Entries = batch.map(({ pk, sk, kind, due }, index) => ({
      Id: String(index),
      MessageBody: JSON.stringify({ pk, sk, kind, due }),
      DelaySeconds: Math.min(MAX_DELAY_SECONDS, Math.max(0, Math.ceil((due - now()) / SECOND))),
    }));
    try {
      const { Failed = [] } = await client.send(new SendMessageBatchCommand({ QueueUrl, Entries }));
      if (Failed.length > 0) log.warn('work not queued', { count: Failed.length, error: Failed[0]?.Code });
      return batch.filter((_, index) => Failed.some(({ Id }) => Id === String(index)));
    } catch (error) {
      log.warn('work not queued', { count: batch.length, ...errorFields(error) });
      return batch;
    }
  }

  return async (services, entries) => {
    const lost: DueEntry[] = [];
    const sendAll = (url: string, wanted: DueEntry[]) =>
      forEachInBatches(inBatches(wanted, BATCH_SIZE), BATCHES_AT_ONCE, async (batch) => {
        lost.push(...(await send(services, url, batch)));
      });
    const others = entries.filter((entry) => !isDelivery(entry));
    await Promise.all([sendAll(work, others), sendAll(deliveries, entries.filter(isDelivery))]);
    return lost;
  };
}

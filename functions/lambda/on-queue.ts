import { setTimeout as sleep } from 'node:timers/promises';
import type { SQSBatchResponse, SQSEvent } from 'aws-lambda';
import { SECOND } from '../../shared/base/time.ts';
import type { DueEntry } from '../platform/store/store.ts';
import { attempt, type Invocation, TIME_TO_REPORT } from './worker.ts';

/** Clocks disagree a little, so a message can come just before its time. One earlier than this is left to the sweep. */
const LONGEST_WAIT = 5 * SECOND;

function entryIn(body: string): DueEntry | null {
  try {
    const { pk, sk, kind, due } = JSON.parse(body);
    return [pk, sk, kind].every((text) => typeof text === 'string') && Number.isFinite(due)
      ? { pk, sk, kind, due }
      : null;
  } catch {
    return null;
  }
}

/** Runs a batch's messages side by side, and names those that SQS should deliver again. */
export async function onQueue(invocation: Invocation, { Records }: SQSEvent): Promise<SQSBatchResponse> {
  const { now, log } = invocation.services;
  const dealtWith = await Promise.all(
    Records.map(async ({ body, messageId }) => {
      const entry = entryIn(body);
      if (!entry) {
        log.error('unreadable message', { messageId });
        return false;
      }
      const early = entry.due - now();
      // Timers can fire a millisecond early too.
      if (early > 0 && early <= LONGEST_WAIT) await sleep(early + 5);
      return attempt(invocation, entry, invocation.timeLeft() - TIME_TO_REPORT);
    }),
  );
  const failed = Records.filter((_, index) => !dealtWith[index]);
  return { batchItemFailures: failed.map(({ messageId }) => ({ itemIdentifier: messageId })) };
}

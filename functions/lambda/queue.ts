import type { SQSEvent } from 'aws-lambda';
import { JOBS } from '../app/work.ts';
import { instanceServices } from './instance.ts';
import { onQueue } from './on-queue.ts';
import { invocationOf, type LambdaContext } from './worker.ts';

const services = instanceServices();

/** Both queues run this, each in a function of its own. */
export const handler = async (event: SQSEvent, context: LambdaContext) =>
  onQueue(invocationOf(await services(context.awsRequestId), JOBS, context), event);

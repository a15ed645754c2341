import { JOBS } from '../app/work.ts';
import { instanceServices, required } from './instance.ts';
import { publishMetrics } from './metrics.ts';
import { onSchedule } from './on-schedule.ts';
import { sqsQueues } from './sqs.ts';
import { invocationOf, type LambdaContext } from './worker.ts';

const services = instanceServices();
const enqueue = sqsQueues();
const stage = required(process.env, 'COUP_STAGE');

export const handler = async (_: unknown, context: LambdaContext) =>
  onSchedule(invocationOf(await services(context.awsRequestId), JOBS, context), enqueue, (values) =>
    publishMetrics(stage, Date.now(), values),
  );

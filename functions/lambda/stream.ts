import type { DynamoDBStreamEvent } from 'aws-lambda';
import { commitJob } from '../app/work.ts';
import { instanceServices } from './instance.ts';
import { onStream } from './on-stream.ts';
import { sqsQueues } from './sqs.ts';
import { invocationOf, type LambdaContext } from './worker.ts';

const services = instanceServices();
const enqueue = sqsQueues();

export const handler = async (event: DynamoDBStreamEvent, context: LambdaContext) =>
  onStream(invocationOf(await services(context.awsRequestId), { commit: commitJob }, context), enqueue, event);

import { Duration, Validations } from 'aws-cdk-lib';
import { Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import type { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { FilterCriteria, FilterRule, StartingPosition } from 'aws-cdk-lib/aws-lambda';
import { DynamoEventSource, SqsDlq } from 'aws-cdk-lib/aws-lambda-event-sources';
import type { Queue } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import { TABLE } from '../functions/platform/store/table.ts';
import type { EntryPoint } from './bundle.ts';
import { ServiceFunction } from './service-function.ts';
import { MEMORY_MB } from './sizes.ts';
import type { Storage } from './storage.ts';
import { CONSUMER_TIMEOUT, deadLetterQueue, WorkQueue } from './work-queue.ts';

export interface WorkersProps {
  readonly storage: Storage;
  readonly folderOf: (entry: EntryPoint) => string;
  readonly environment: Record<string, string>;
  readonly access: readonly PolicyStatement[];
}

/** The stream and the queues make due work prompt; the sweep makes it certain. */
export class Workers extends Construct {
  readonly functions: Record<'stream' | 'queue' | 'delivery' | 'sweep', ServiceFunction>;
  readonly queues: readonly Queue[];
  readonly deadLetters: Queue;

  constructor(scope: Construct, id: string, { storage, folderOf, environment, access }: WorkersProps) {
    super(scope, id);
    this.deadLetters = deadLetterQueue(this, 'DeadLetters');
    const work = new WorkQueue(this, 'Work', this.deadLetters);
    const deliveries = new WorkQueue(this, 'Deliveries', this.deadLetters);
    this.queues = [work.queue, deliveries.queue];

    const consumer = { environment, access, timeout: CONSUMER_TIMEOUT };
    const producer = {
      environment: {
        ...environment,
        COUP_WORK_QUEUE_URL: work.queue.queueUrl,
        COUP_DELIVERY_QUEUE_URL: deliveries.queue.queueUrl,
      },
      access: [...access, work.sendAccess, deliveries.sendAccess],
    };
    this.functions = {
      stream: new ServiceFunction(this, 'Stream', {
        ...producer,
        description: 'Does the work that a write makes due, or queues it',
        folder: folderOf('stream'),
        memorySize: MEMORY_MB.stream,
        timeout: Duration.seconds(30),
      }),
      queue: new ServiceFunction(this, 'Queue', {
        ...consumer,
        description: 'Plays deadlines and bot moves',
        folder: folderOf('queue'),
        memorySize: MEMORY_MB.queue,
      }),
      delivery: new ServiceFunction(this, 'Delivery', {
        ...consumer,
        description: 'Sends notifications',
        folder: folderOf('queue'),
        memorySize: MEMORY_MB.delivery,
      }),
      sweep: new ServiceFunction(this, 'Sweep', {
        ...producer,
        access: [...producer.access, storage.dueIndexAccess],
        description: 'Queues what is about to fall due, and does what is late',
        folder: folderOf('sweep'),
        memorySize: MEMORY_MB.sweep,
        timeout: Duration.seconds(55),
      }),
    };
    const { stream, queue, delivery, sweep } = this.functions;

    stream.handler.addEventSource(
      new DynamoEventSource(storage.table, {
        startingPosition: StartingPosition.TRIM_HORIZON,
        // Most writes carry no due time, and start no function.
        filters: [
          FilterCriteria.filter({ dynamodb: { NewImage: { [TABLE.dueIndex.sortKey]: { N: FilterRule.exists() } } } }),
        ],
        batchSize: 100,
        parallelizationFactor: 4,
        reportBatchItemFailures: true,
        // A failing record blocks its shard, so give up early and leave it to the sweep.
        retryAttempts: 2,
        bisectBatchOnError: true,
        maxRecordAge: Duration.minutes(10),
        onFailure: new SqsDlq(this.deadLetters),
      }),
    );
    Validations.of(stream).acknowledge({
      id: 'AwsSolutions-IAM5[Resource::*]',
      reason: 'The CDK grants dynamodb:ListStreams, which cannot be limited to a resource and shows only names.',
    });
    work.feed(queue.handler);
    deliveries.feed(delivery.handler);
    // The next minute is a failed sweep's retry.
    const once = { retryAttempts: 0, maxEventAge: Duration.minutes(1) };
    sweep.handler.configureAsyncInvoke(once);
    new Rule(this, 'EveryMinute', {
      schedule: Schedule.rate(Duration.minutes(1)),
      targets: [new LambdaFunction(sweep.handler, once)],
    });
  }
}

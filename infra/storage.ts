import { type CfnResource, RemovalPolicy, Validations } from 'aws-cdk-lib';
import { AttributeType, BillingMode, ProjectionType, StreamViewType, Table } from 'aws-cdk-lib/aws-dynamodb';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { Secret } from 'aws-cdk-lib/aws-secretsmanager';
import { Construct } from 'constructs';
import { TABLE } from '../functions/platform/store/table.ts';

const textKey = (name: string) => ({ name, type: AttributeType.STRING });

/** CloudFormation replaces a resource whose logical id changes, so these ids do not depend on the construct tree. */
function pinLogicalId(construct: Construct, id: string): void {
  (construct.node.defaultChild as CfnResource).overrideLogicalId(id);
}

/** All that a deployment cannot afford to lose. Both outlive the stack. */
export class Storage extends Construct {
  readonly table: Table;
  readonly masterSecret: Secret;

  constructor(scope: Construct, id: string) {
    super(scope, id);
    this.table = new Table(this, 'Table', {
      partitionKey: textKey(TABLE.partitionKey),
      sortKey: textKey(TABLE.sortKey),
      billingMode: BillingMode.PAY_PER_REQUEST,
      timeToLiveAttribute: TABLE.timeToLive,
      stream: StreamViewType.NEW_IMAGE,
      pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
      deletionProtection: true,
      removalPolicy: RemovalPolicy.RETAIN,
    });
    this.table.addGlobalSecondaryIndex({
      indexName: TABLE.dueIndex.name,
      partitionKey: textKey(TABLE.dueIndex.partitionKey),
      sortKey: { name: TABLE.dueIndex.sortKey, type: AttributeType.NUMBER },
      projectionType: ProjectionType.KEYS_ONLY,
    });
    pinLogicalId(this.table, 'Table');

    this.masterSecret = new Secret(this, 'MasterSecret', {
      description: 'The master key of Coup. Changing it signs every player out.',
      // Any edit here makes CloudFormation generate a new value.
      generateSecretString: { passwordLength: 64, excludePunctuation: true },
      removalPolicy: RemovalPolicy.RETAIN,
    });
    pinLogicalId(this.masterSecret, 'MasterSecret');
    Validations.of(this.masterSecret).acknowledge({
      id: 'AwsSolutions-SMG4',
      reason: 'Year-long tokens and stored channel secrets derive from this key, so rotating it would void them all.',
    });
  }

  /** What the service needs to run. No function may scan the table. */
  get access(): PolicyStatement[] {
    const itemActions = ['GetItem', 'PutItem', 'UpdateItem', 'DeleteItem', 'Query'];
    return [
      new PolicyStatement({ actions: itemActions.map((name) => `dynamodb:${name}`), resources: [this.table.tableArn] }),
      new PolicyStatement({ actions: ['secretsmanager:GetSecretValue'], resources: [this.masterSecret.secretArn] }),
    ];
  }

  get dueIndexAccess(): PolicyStatement {
    const index = `${this.table.tableArn}/index/${TABLE.dueIndex.name}`;
    return new PolicyStatement({ actions: ['dynamodb:Query'], resources: [index] });
  }
}

import { type Attributes, numeric } from './dynamo-items.ts';
import type { Condition, Range } from './store.ts';

export interface Expression {
  readonly text: string;
  readonly values: Attributes;
}

export function conditionOf(condition: Condition, now: number): Expression {
  const absent = 'attribute_not_exists(#pk) OR #expiresAt <= :now';
  const values = { ':now': numeric(now) };
  if (condition === 'absent') return { text: absent, values };
  if ('revBelow' in condition) {
    return { text: `${absent} OR #rev < :expected`, values: { ...values, ':expected': numeric(condition.revBelow) } };
  }
  return {
    text: '#rev = :expected AND (attribute_not_exists(#expiresAt) OR #expiresAt > :now)',
    values: { ...values, ':expected': numeric(condition.rev) },
  };
}

export function withDue({ text, values }: Expression, due: number | undefined): Expression {
  if (due === undefined) return { text: `${text} AND attribute_not_exists(#due)`, values };
  return { text: `${text} AND #due = :expectedDue`, values: { ...values, ':expectedDue': numeric(due) } };
}

/** Sets the attributes given, and removes those of `owned` that are not among them. */
export function updateOf(attributes: Attributes, owned: string[] = []): Expression {
  const set = Object.keys(attributes).map((name) => `#${name} = :${name}`);
  const remove = owned.filter((name) => !(name in attributes)).map((name) => `#${name}`);
  const clauses = [set.length > 0 && `SET ${set.join(', ')}`, remove.length > 0 && `REMOVE ${remove.join(', ')}`];
  return {
    text: clauses.filter(Boolean).join(' '),
    values: Object.fromEntries(Object.entries(attributes).map(([name, value]) => [`:${name}`, value])),
  };
}

export function rangeOf(pk: string, { from, to }: Range): Expression {
  const values = { ':pk': { S: pk }, ...(from && { ':from': { S: from } }), ...(to && { ':to': { S: to } }) };
  if (from && to) return { text: '#pk = :pk AND #sk BETWEEN :from AND :to', values };
  if (from) return { text: '#pk = :pk AND #sk >= :from', values };
  return { text: to ? '#pk = :pk AND #sk <= :to' : '#pk = :pk', values };
}

/** The names and values of a request's expressions. DynamoDB refuses any that go unused. */
export function placeholders(...expressions: Expression[]) {
  const names = expressions.flatMap(({ text }) => text.match(/#\w+/g) ?? []);
  const values: Attributes = Object.assign({}, ...expressions.map((expression) => expression.values));
  return {
    ExpressionAttributeNames: Object.fromEntries(names.map((name) => [name, name.slice(1)])),
    ExpressionAttributeValues: values,
  };
}

export function onlyIf(condition: Expression | undefined) {
  return condition && { ConditionExpression: condition.text, ...placeholders(condition) };
}

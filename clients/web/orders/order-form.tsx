import { useState } from 'preact/hooks';
import {
  ACTION_TYPES,
  blockingRoles,
  isActionInPlay,
  TARGETED_ACTIONS,
  UNTARGETED_ACTIONS,
} from '../../../shared/engine/actions.ts';
import { type Claim, rolesInPlay } from '../../../shared/engine/roles.ts';
import { moveLabel } from '../../../shared/text/narrate.ts';
import type { Game, Move, Order } from '../../sdk/index.ts';
import type { ActionState } from '../state/requests.ts';
import { action as actionName, audience, role as roleName } from '../text/format.ts';
import { commonText as common, ordersText as t } from '../text/phrases.ts';
import { Button } from '../ui/button.tsx';
import { Form, Select, Switch } from '../ui/fields.tsx';

type When = Order['when'];
type Situation = 'respond_to_action' | 'respond_to_block' | 'turn' | 'prove' | 'lose' | 'show' | 'verdict';

/** The answers that an order may give in a situation. */
function answersTo(situation: Situation, { rules, seats, you }: Game, about: When['action']): Move[] {
  const roles = rolesInPlay(rules);
  const inPlay = ACTION_TYPES.filter((type) => isActionInPlay(rules, type));
  switch (situation) {
    case 'respond_to_action': {
      const blockers = new Set([about ?? inPlay].flat().flatMap((type) => blockingRoles(rules, type)));
      return [
        { type: 'pass' },
        { type: 'challenge' },
        ...[...blockers].map((role) => ({ type: 'block', role }) as const),
      ];
    }
    case 'respond_to_block':
      return [{ type: 'pass' }, { type: 'challenge' }];
    case 'turn': {
      const targets = (type: string) =>
        seats.filter(({ seat, influence }) => influence > 0 && (seat !== you?.seat || type === 'convert'));
      return [
        ...UNTARGETED_ACTIONS.map((type) => ({ type })),
        ...TARGETED_ACTIONS.flatMap((type) => targets(type).map(({ seat }) => ({ type, target: seat }))),
      ].filter(({ type }) => inPlay.includes(type));
    }
    case 'prove':
      return [{ type: 'prove' }];
    case 'verdict':
      return [{ type: 'return' }, { type: 'replace' }];
    default:
      return roles.map((role) => ({ type: situation, role }));
  }
}

function situationsIn({ mayConcede, inquisitor }: Game['rules']): Situation[] {
  const always = ['respond_to_action', 'respond_to_block', 'turn', 'lose'] as const;
  return [
    ...always,
    ...(mayConcede ? (['prove'] as const) : []),
    ...(inquisitor ? (['show', 'verdict'] as const) : []),
  ];
}

interface OrderFormProps {
  readonly game: Game;
  readonly action: ActionState;
  readonly onAdd: (order: Order) => Promise<void>;
  readonly onCancel: () => void;
}

export function OrderForm({ game, action, onAdd, onCancel }: OrderFormProps) {
  const { rules, seats } = game;
  const [situation, setSituation] = useState<Situation>('respond_to_action');
  const [tests, setTests] = useState<Omit<When, 'kind'>>({});
  const [answer, setAnswer] = useState('');
  const [waits, setWaits] = useState(false);
  const answers = answersTo(situation, game, tests.action);
  const then = answers.find((move) => JSON.stringify(move) === answer) ?? (answers[0] as Move);
  const kind = situation === 'respond_to_action' ? (['respond_to_action', 'block'] as const) : situation;
  const claims: Claim[] = [...rolesInPlay(rules), ...(rules.reformation ? (['no_duke'] as const) : [])];
  const contestable = ACTION_TYPES.filter(
    (type) => isActionInPlay(rules, type) && !['income', 'coup', 'convert'].includes(type),
  );

  const test = <Key extends keyof typeof tests>(key: Key, label: string, options: (readonly [When[Key], string])[]) => (
    <Select<When[Key] | undefined>
      label={label}
      value={tests[key] as When[Key]}
      options={[[undefined, t('any')], ...options]}
      onChange={(value) => setTests({ ...tests, [key]: value })}
    />
  );
  return (
    <Form action={action} onSubmit={() => onAdd({ when: { kind, ...tests }, then, timing: waits ? 'random' : 'now' })}>
      <Select
        label={t('when')}
        value={situation}
        options={situationsIn(rules).map((name) => [name, t(name)] as const)}
        onChange={(name) => {
          setSituation(name);
          setTests({ holding: tests.holding });
        }}
      />
      <div class="pairs">
        {situation.startsWith('respond') && (
          <>
            {test(
              'action',
              t('action'),
              contestable.map((type) => [type, actionName(type)]),
            )}
            {test(
              'actor',
              t('actor'),
              seats.map(({ seat, name }) => [seat, name]),
            )}
            {test(
              'claim',
              t('claim'),
              claims.map((claim) => [claim, roleName(claim)]),
            )}
            {test('involvesMe', t('involvement'), [
              [true, t('involved')],
              [false, t('notInvolved')],
            ])}
          </>
        )}
        {test(
          'holding',
          t('holding'),
          rolesInPlay(rules).map((role) => [role, roleName(role)]),
        )}
      </div>
      <Select
        label={t('then')}
        value={JSON.stringify(then)}
        options={answers.map((move) => [JSON.stringify(move), moveLabel(move, audience(game))] as const)}
        onChange={setAnswer}
      />
      {situation === 'turn' && <p class="muted">{t('once')}</p>}
      <Switch label={t('random')} hint={t('randomHint')} on={waits} onChange={setWaits} />
      <div class="row">
        <Button kind="primary" busy={action.busy}>
          {t('confirmAdd')}
        </Button>
        <Button onClick={onCancel}>{common('cancel')}</Button>
      </div>
    </Form>
  );
}

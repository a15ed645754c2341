import { useState } from 'preact/hooks';
import { ACTION_TYPES, blockingRoles, claimOf, isActionInPlay } from '../../../shared/engine/actions.ts';
import { RANKS, rolesInPlay } from '../../../shared/engine/roles.ts';
import { FORCED_COUP_COINS, PRESETS, type Rules } from '../../../shared/engine/rules.ts';
import { copiesPerRole, HAND_SIZE, hasDraft } from '../../../shared/engine/setup.ts';
import { describeAction } from '../../../shared/text/prompt.ts';
import { changedSettings, SETTINGS } from '../../../shared/text/rule-set.ts';
import type { Game } from '../../sdk/index.ts';
import { api } from '../state/api.ts';
import { useLoad } from '../state/requests.ts';
import { noteAbout, watchQuery } from '../state/session.ts';
import { action, duration, role, ruleSetName } from '../text/format.ts';
import { locale } from '../text/language.ts';
import { commonText as common, rulesText as t } from '../text/phrases.ts';
import { Button } from '../ui/button.tsx';
import { Card, RoleChip } from '../ui/card.tsx';
import { Captioned } from '../ui/fields.tsx';
import { VARIANTS } from '../ui/game-summary.tsx';
import { Page } from '../ui/page.tsx';
import { describeSetting, RulesPicker } from '../ui/rules-picker.tsx';
import { Await } from '../ui/status.tsx';

/** From an invitation, the address ends in its code, so that the link also opens in a new tab. */
async function loadGame(id: string): Promise<Game> {
  const inviteCode = location.hash.slice(1) || watchQuery(id).inviteCode;
  const game = await api.getGame(id, { inviteCode });
  if (inviteCode) noteAbout(id, { inviteCode });
  return game;
}

/** The rules of one game or, without its id, of whatever the reader picks. */
export function RulesPage({ param: id }: { param: string }) {
  const [picked, setPicked] = useState(PRESETS.house);
  const game = useLoad(async () => (id ? loadGame(id) : null));
  const tools = (
    <Button kind="quiet" onClick={() => print()}>
      {t('print')}
    </Button>
  );
  return (
    <Page
      title={common('rules')}
      tools={tools}
      back={id ? { href: `/games/${id}`, label: t('backToGame') } : undefined}
    >
      <Await of={game}>{(found) => <CheatSheet rules={found?.rules ?? picked} game={found} />}</Await>
      {!id && (
        <section class="panel stack screen-only">
          <RulesPicker rules={picked} onChange={setPicked} />
        </section>
      )}
    </Page>
  );
}

function CheatSheet({ rules, game }: { rules: Rules; game: Game | null }) {
  const roles = rolesInPlay(rules);
  // Until the start, the table may be of any size.
  const seatCount = game?.seedHash ? game.seats.length : null;
  const mayDraft = hasDraft(rules, seatCount ?? 2);
  const variants = VARIANTS.filter((variant) => (variant === 'duelDraft' ? mayDraft : rules[variant]));
  return (
    <article class="panel stack cheat-sheet">
      <h2>Coup · {ruleSetName(rules)}</h2>
      <div class="cards">
        {roles.map((name) => (
          <Card key={name} role={name} />
        ))}
      </div>
      <p>
        {t('goal', { cards: HAND_SIZE })} {t('turn', { forced: FORCED_COUP_COINS })}
      </p>
      <Actions rules={rules} />
      <p>{t('exchange')}</p>
      <h3>{t('challenges')}</h3>
      <p>{t('challenge')}</p>
      <p>{t('block')}</p>
      <ul class="points">
        {SETTINGS.map((setting) => (
          <li key={setting}>
            {describeSetting(setting, rules[setting])}{' '}
            {changedSettings(rules).includes(setting) && <span class="chip">{t('changed')}</span>}
          </li>
        ))}
        {variants.map((variant) => (
          <li key={variant}>{t(variant)}</li>
        ))}
        {game && (
          <li>
            {t('clock', { turn: duration(game.clock.turnSeconds), response: duration(game.clock.responseSeconds) })}{' '}
            {t(game.botTakeover ? 'botTakesOver' : 'missedTurns')}
          </li>
        )}
      </ul>
      <h3>{t('ordinaryDeck')}</h3>
      <table class="ranks">
        <thead>
          <Headings names={['role', 'french', 'spanish']} />
        </thead>
        <tbody>
          {roles.map((name) => (
            <tr key={name}>
              <th scope="row">{role(name)}</th>
              <td data-heading={t('french')}>{RANKS[name].french}</td>
              <td data-heading={t('spanish')}>{RANKS[name].spanish}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!(mayDraft && seatCount) && (
        <p>
          {t('copies', { few: copiesPerRole(6), some: copiesPerRole(8), many: copiesPerRole(10) })}{' '}
          {t('deal', { cards: HAND_SIZE })}
        </p>
      )}
      {mayDraft && <p>{t('dealDraft')}</p>}
      <p>
        {t('coins')} {rules.reformation && t('dealFactions')}
      </p>
    </article>
  );
}

const Headings = ({ names }: { names: readonly Parameters<typeof t>[0][] }) => (
  <tr>
    {names.map((name) => (
      <th key={name} scope="col">
        {t(name)}
      </th>
    ))}
  </tr>
);

const Actions = ({ rules }: { rules: Rules }) => (
  <table class="actions">
    <thead>
      <Headings names={['action', 'claim', 'blockedBy']} />
    </thead>
    <tbody>
      {ACTION_TYPES.filter((type) => isActionInPlay(rules, type)).map((type) => {
        const claim = claimOf(rules, type);
        const blockers = blockingRoles(rules, type);
        return (
          <tr key={type}>
            <th scope="row">
              <Captioned text={action(type)} hint={describeAction(type, rules, locale())} />
            </th>
            <td data-heading={t('claim')}>{claim ? <RoleChip claim={claim} /> : '—'}</td>
            <td data-heading={t('blockedBy')}>
              {blockers.length > 0 ? blockers.map((blocker) => <RoleChip key={blocker} claim={blocker} />) : '—'}
            </td>
          </tr>
        );
      })}
    </tbody>
  </table>
);

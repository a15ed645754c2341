import { useState } from 'preact/hooks';
import { MAX_SEATS, MIN_SEATS, PRESETS } from '../../../shared/engine/rules.ts';
import { BOT_LEVELS, type BotLevel, PACE_NAMES, PACES, type Pace } from '../../../shared/match/settings.ts';
import { ensureAccount } from '../state/account.ts';
import { api } from '../state/api.ts';
import { explain, useAction } from '../state/requests.ts';
import { go } from '../state/router.ts';
import { say } from '../state/toast.ts';
import { clockLength, gameLength } from '../text/pace.ts';
import { commonText as common, newGameText as t } from '../text/phrases.ts';
import { Button } from '../ui/button.tsx';
import { Choices, type Entries, Form, Select, Switch } from '../ui/fields.tsx';
import { NameField } from '../ui/name-field.tsx';
import { Page, Panel } from '../ui/page.tsx';
import { RulesPicker } from '../ui/rules-picker.tsx';

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, step) => [from + step, String(from + step)] as const);

function paceHint(pace: Pace, sleepHours: boolean): string {
  const turn = clockLength(PACES[pace].turnSeconds, sleepHours);
  const response = clockLength(PACES[pace].responseSeconds, sleepHours);
  return t('paceHint', { turn, response });
}

export function NewGamePage() {
  const action = useAction();
  const [pace, setPace] = useState<Pace>('daily');
  const [rules, setRules] = useState(PRESETS.house);
  const [maxPlayers, setMaxPlayers] = useState(6);
  const [wantedBots, setBots] = useState(0);
  const [level, setLevel] = useState<BotLevel>('normal');
  const [flags, setFlags] = useState({ public: false, sleepHours: true, botTakeover: false, rated: true });
  const bots = Math.min(wantedBots, maxPlayers - 1);
  const length = gameLength(pace, maxPlayers - bots);

  async function create(entry: Entries) {
    await ensureAccount(entry);
    const { public: isPublic, ...rest } = flags;
    const { id } = await api.createGame({
      pace,
      rules,
      maxPlayers,
      visibility: isPublic ? 'public' : 'private',
      ...rest,
    });
    // The game exists now, and its lobby is the place to add a bot that failed to come.
    await Promise.all(Array.from({ length: bots }, () => api.addBot(id, { level }))).catch((error) =>
      say(explain(error)),
    );
    go(`/games/${id}`, { replace: true });
  }
  return (
    <Page title={t('title')}>
      <Form action={action} onSubmit={create}>
        <Panel>
          <NameField />
          <Choices
            label={t('pace')}
            value={pace}
            options={PACE_NAMES.map((name) => [name, t(name), paceHint(name, flags.sleepHours)] as const)}
            onChange={setPace}
          />
          {length && (
            <p class="muted" aria-live="polite">
              {length}
            </p>
          )}
          <div class="pairs">
            <Select
              label={t('seats')}
              value={maxPlayers}
              options={range(MIN_SEATS, MAX_SEATS)}
              onChange={setMaxPlayers}
            />
            <Select label={t('bots')} value={bots} options={range(0, maxPlayers - 1)} onChange={setBots} />
          </div>
          {bots > 0 && (
            <Choices
              label={t('botLevel')}
              value={level}
              options={BOT_LEVELS.map((name) => [name, common(name)] as const)}
              onChange={setLevel}
            />
          )}
          <RulesPicker rules={rules} onChange={setRules} />
          <details>
            <summary>{t('moreOptions')}</summary>
            <div class="stack">
              {(['public', 'sleepHours', 'botTakeover', 'rated'] as const).map((flag) => (
                <Switch
                  key={flag}
                  label={t(flag)}
                  hint={t(`${flag}Hint`)}
                  on={flags[flag]}
                  onChange={(on) => setFlags({ ...flags, [flag]: on })}
                />
              ))}
            </div>
          </details>
        </Panel>
        <div class="pinned">
          <Button kind="primary" busy={action.busy}>
            {t('create')}
          </Button>
        </div>
      </Form>
    </Page>
  );
}

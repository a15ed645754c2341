import { useState } from 'preact/hooks';
import { LOCALES } from '../../../shared/base/locale.ts';
import { DEFAULT_SLEEP_HOURS, MAX_SLEEP, sleepLength } from '../../../shared/base/sleep.ts';
import { RANKS } from '../../../shared/engine/roles.ts';
import type { Profile } from '../../sdk/index.ts';
import { ReadyMade, splitOrders } from '../orders/ready-made.tsx';
import { saveProfile } from '../state/account.ts';
import { Explained, useAction } from '../state/requests.ts';
import { deviceZone, prefer, preferences } from '../state/session.ts';
import { say } from '../state/toast.ts';
import { languageName } from '../text/format.ts';
import { commonText as common, accountText as t } from '../text/phrases.ts';
import { Button, FailureNote } from '../ui/button.tsx';
import { Choices, Field, Form, Select, Switch } from '../ui/fields.tsx';
import { Panel } from '../ui/page.tsx';

export function ProfileForm({ player }: { player: Profile }) {
  const action = useAction();
  const [name, setName] = useState(player.name);
  const [timeZone, setTimeZone] = useState(player.timeZone ?? deviceZone());
  const [sleeps, setSleeps] = useState(player.sleep !== null);
  const [hours, setHours] = useState(player.sleep ?? DEFAULT_SLEEP_HOURS);
  const zones = [...new Set([timeZone, deviceZone(), ...Intl.supportedValuesOf('timeZone')])].sort();

  async function save() {
    if (sleeps && !(sleepLength(hours) > 0 && sleepLength(hours) <= MAX_SLEEP)) throw new Explained(t('badSleep'));
    await saveProfile({ name, timeZone, sleep: sleeps ? hours : null });
    say(common('saved'));
  }
  return (
    <Panel title={t('profile')}>
      <Form action={action} onSubmit={save}>
        <Field
          label={common('yourName')}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          required
          pattern=".*\S.*"
          maxLength={40}
        />
        <Select
          label={t('timeZone')}
          value={timeZone}
          options={zones.map((zone) => [zone, zone.replaceAll('_', ' ')] as const)}
          onChange={setTimeZone}
        />
        {timeZone !== deviceZone() && (
          <Button onClick={() => setTimeZone(deviceZone())}>{t('useZone', { zone: deviceZone() })}</Button>
        )}
        <Switch label={t('sleep')} hint={t('sleepHint')} on={sleeps} onChange={setSleeps} />
        {sleeps && (
          <div class="pairs">
            {(['from', 'to'] as const).map((end) => (
              <Field
                key={end}
                label={t(end)}
                type="time"
                required
                value={hours[end]}
                onInput={(event) => setHours({ ...hours, [end]: event.currentTarget.value })}
              />
            ))}
          </div>
        )}
        <Button kind="primary" busy={action.busy}>
          {common('save')}
        </Button>
      </Form>
      <a href={`/players/${player.id}`}>{t('myRecord')}</a>
    </Panel>
  );
}

const ranksOf = (deck: 'french' | 'spanish') =>
  [...new Set(Object.values(RANKS).map((ranks) => ranks[deck]))].join(' ');

export function Appearance({ player }: { player: Profile }) {
  const action = useAction();
  const { theme = 'auto', deck = 'french' } = preferences.value;
  return (
    <Panel title={t('look')}>
      <Choices
        label={t('language')}
        value={player.locale}
        options={LOCALES.map((tag) => [tag, languageName(tag)] as const)}
        onChange={(locale) => action.run(() => saveProfile({ locale }))}
      />
      <FailureNote of={action} />
      <Choices
        label={t('theme')}
        value={theme}
        options={(['auto', 'light', 'dark'] as const).map((name) => [name, t(name)] as const)}
        onChange={(name) => prefer({ theme: name })}
      />
      <Choices
        label={t('ranks')}
        value={deck}
        options={(['french', 'spanish'] as const).map((name) => [name, ranksOf(name)] as const)}
        onChange={(name) => prefer({ deck: name })}
      />
    </Panel>
  );
}

export function DefaultOrders({ player }: { player: Profile }) {
  const action = useAction();
  return (
    <Panel>
      <ReadyMade
        label={t('defaultOrders')}
        value={splitOrders(player.defaultOrders?.orders ?? []).set}
        onChange={(name) => action.run(() => saveProfile({ defaultOrders: name && { orders: name } }))}
      />
      <FailureNote of={action} />
    </Panel>
  );
}

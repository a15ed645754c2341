import { useState } from 'preact/hooks';
import { DEFAULT_NOTICE_KINDS } from '../../../shared/protocol/notices.ts';
import type { Channel, ChannelChangeRequest, ChannelRequest, ChannelType } from '../../sdk/index.ts';
import { api } from '../state/api.ts';
import { useCell } from '../state/cell.ts';
import { disablePush, pushChannel, pushState } from '../state/push.ts';
import { useAction, useLoad } from '../state/requests.ts';
import { say } from '../state/toast.ts';
import { moment } from '../text/format.ts';
import { commonText as common, channelsText as t } from '../text/phrases.ts';
import { Button, FailureNote } from '../ui/button.tsx';
import { Captioned, type Entries, Field, Form, Select, Switch } from '../ui/fields.tsx';
import { PushOffer } from '../ui/nudges.tsx';
import { Panel, PrivatePage } from '../ui/page.tsx';
import { Secret } from '../ui/share.tsx';
import { ConfirmButton } from '../ui/sheet.tsx';
import { Await } from '../ui/status.tsx';

export const NotificationsPage = () => (
  <PrivatePage title={common('notifications')}>
    <Channels />
  </PrivatePage>
);

function Channels() {
  const loaded = useLoad(() => api.listChannels(), [useCell(pushChannel)?.id]);
  const action = useAction();
  return (
    <>
      <Panel title={t('thisDevice')}>
        <PushOffer />
        {pushState() === 'on' && <Button onClick={() => action.run(disablePush)}>{t('turnOff')}</Button>}
        <FailureNote of={action} />
      </Panel>
      <Panel title={t('channels')}>
        <Await of={loaded}>
          {({ channels }) =>
            channels.length === 0 ? (
              <p class="muted">{t('noChannels')}</p>
            ) : (
              channels.map((channel) => <ChannelRow key={channel.id} channel={channel} onChanged={loaded.reload} />)
            )
          }
        </Await>
      </Panel>
      <Panel title={t('addChannel')}>
        <NewChannel onAdded={loaded.reload} />
      </Panel>
    </>
  );
}

function ChannelRow({ channel, onChanged }: { channel: Channel; onChanged: () => void }) {
  const { id, type, name, target, status, kinds, lastError } = channel;
  const action = useAction();
  const change = (body: ChannelChangeRequest) => action.run(() => api.changeChannel(id, body).then(onChanged));
  const remove = () => (id === pushChannel.value?.id ? disablePush() : api.removeChannel(id)).then(onChanged);
  return (
    <details>
      <summary>
        <Captioned text={name ?? t(type)} hint={`${target} · ${t(status)}`} />
      </summary>
      <div class="stack">
        {lastError && <p class="warning">{t('failing', { when: moment(lastError.at), message: lastError.message })}</p>}
        {status !== 'unconfirmed' && (
          <Switch label={t('enabled')} on={status === 'active'} onChange={(enabled) => change({ enabled })} />
        )}
        {status === 'active' &&
          DEFAULT_NOTICE_KINDS.map((kind) => (
            <Switch
              key={kind}
              label={t(kind)}
              on={kinds.includes(kind)}
              onChange={(on) => change({ kinds: on ? [...kinds, kind] : kinds.filter((other) => other !== kind) })}
            />
          ))}
        <FailureNote of={action} />
        <div class="row">
          {status === 'active' && (
            <Button
              busy={action.busy}
              onClick={() => action.run(() => api.testChannel(id).then(() => say(t('tested'))))}
            >
              {t('test')}
            </Button>
          )}
          <ConfirmButton label={common('remove')} warning={t('removeWarning')} onConfirm={remove} />
        </div>
      </div>
    </details>
  );
}

type Typed = Exclude<ChannelType, 'push'>;

function requestFor(type: Typed, entry: Entries): ChannelRequest {
  if (type === 'email') return { type, address: entry('address') };
  const url = /^\w+:\/\//.test(entry('address')) ? entry('address') : `https://${entry('address')}`;
  return type === 'ntfy' ? { type, url, token: entry('token') || undefined } : { type, url };
}

function NewChannel({ onAdded }: { onAdded: () => void }) {
  const offered = useLoad(() => api.listChannelTypes()).data?.types ?? [];
  const types = offered.flatMap(({ type, available }) => (available && type !== 'push' ? [type] : []));
  const action = useAction();
  const [type, setType] = useState<Typed>('ntfy');
  const [added, setAdded] = useState<{ id: string; secret?: string } | null>(null);
  async function add(entry: Entries) {
    setAdded(await api.addChannel(requestFor(type, entry)));
    say(common('saved'));
    onAdded();
  }
  return (
    <Form key={added?.id} action={action} onSubmit={add}>
      <Select
        label={t('kind')}
        value={type}
        options={types.map((name) => [name, t(name)] as const)}
        onChange={setType}
      />
      <Field
        label={t('address')}
        hint={t(`${type}Hint`)}
        name="address"
        inputMode={type === 'email' ? 'email' : 'url'}
        autocapitalize="none"
        required
      />
      {type === 'ntfy' && <Field label={t('token')} name="token" autocomplete="off" autocapitalize="none" />}
      <Button kind="primary" busy={action.busy}>
        {t('add')}
      </Button>
      {added?.secret && <p>{t('secret')}</p>}
      {added?.secret && <Secret text={added.secret} />}
    </Form>
  );
}

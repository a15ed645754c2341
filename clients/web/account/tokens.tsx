import { useState } from 'preact/hooks';
import { SCOPES, type Scope } from '../../../shared/protocol/scopes.ts';
import type { TokenInfo } from '../../sdk/index.ts';
import { api } from '../state/api.ts';
import { useAction, useLoad } from '../state/requests.ts';
import { day } from '../text/format.ts';
import { accountText as t } from '../text/phrases.ts';
import { Button } from '../ui/button.tsx';
import { Captioned, type Entries, Field, Form, Switch } from '../ui/fields.tsx';
import { Panel } from '../ui/page.tsx';
import { Secret } from '../ui/share.tsx';
import { ConfirmButton } from '../ui/sheet.tsx';
import { Await } from '../ui/status.tsx';

function detailsOf({ kind, current, origin, scopes, createdAt }: TokenInfo): string {
  const powers = kind === 'device' ? [] : scopes.map((scope) => t(scope));
  return [t(current ? 'thisDevice' : kind), origin, t('since', { day: day(createdAt) }), ...powers]
    .filter(Boolean)
    .join(' · ');
}

export function Tokens() {
  const loaded = useLoad(() => api.listTokens());
  return (
    <Panel title={t('signedIn')}>
      <Await of={loaded}>
        {({ tokens }) => (
          <ul class="rows">
            {tokens.map((token) => (
              <li key={token.id}>
                <Captioned text={token.name ?? t(token.kind)} hint={detailsOf(token)} />
                {!token.current && (
                  <ConfirmButton
                    iconOnly
                    label={t('revoke', { name: token.name ?? t(token.kind) })}
                    warning={t('revokeWarning')}
                    onConfirm={() => api.revokeToken(token.id).then(loaded.reload)}
                  />
                )}
              </li>
            ))}
          </ul>
        )}
      </Await>
      <details>
        <summary>{t('newToken')}</summary>
        <NewToken onCreated={loaded.reload} />
      </details>
    </Panel>
  );
}

function NewToken({ onCreated }: { onCreated: () => void }) {
  const action = useAction();
  const [scopes, setScopes] = useState<readonly Scope[]>(['read', 'play']);
  const [secret, setSecret] = useState<string | null>(null);
  async function create(entry: Entries) {
    setSecret((await api.createPersonalToken({ name: entry('purpose'), scopes })).token);
    onCreated();
  }
  return (
    <Form action={action} onSubmit={create}>
      <Field label={t('tokenName')} name="purpose" required maxLength={60} />
      {SCOPES.map((scope) => (
        <Switch
          key={scope}
          label={t(scope)}
          on={scopes.includes(scope)}
          onChange={(on) => setScopes(on ? [...scopes, scope] : scopes.filter((other) => other !== scope))}
        />
      ))}
      <Button disabled={scopes.length === 0} busy={action.busy}>
        {t('createToken')}
      </Button>
      {secret && <p role="status">{t('shownOnce')}</p>}
      {secret && <Secret text={secret} />}
    </Form>
  );
}

import { useState } from 'preact/hooks';
import { isSameApp } from '../../../shared/protocol/same-app.ts';
import { SCOPES, type Scope } from '../../../shared/protocol/scopes.ts';
import type { TokenInfo } from '../../sdk/index.ts';
import { api } from '../state/api.ts';
import { useAction, useLoad } from '../state/requests.ts';
import { day } from '../text/format.ts';
import { commonText as common, accountText as t } from '../text/phrases.ts';
import { Button } from '../ui/button.tsx';
import { Captioned, type Entries, Field, Form, Switch } from '../ui/fields.tsx';
import { Panel } from '../ui/page.tsx';
import { Secret } from '../ui/share.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { Await } from '../ui/status.tsx';
import { DisconnectSheet } from './disconnect.tsx';

const nameOf = ({ name, kind }: TokenInfo) => name ?? t(kind);

function detailsOf({ name, kind, current, origin, scopes, createdAt, lastUsedAt }: TokenInfo): string {
  const powers = kind === 'device' ? [] : scopes.map((scope) => t(scope));
  const used = !current && lastUsedAt && t('lastUsed', { day: day(lastUsedAt) });
  return [current ? t('thisDevice') : name && t(kind), origin, used, t('since', { day: day(createdAt) }), ...powers]
    .filter(Boolean)
    .join(' · ');
}

/** One row for each app, however often it signed in. This device comes first, and then the latest used. */
function rowsOf(tokens: readonly TokenInfo[]): TokenInfo[] {
  const usedAt = ({ lastUsedAt, createdAt }: TokenInfo) => Date.parse(lastUsedAt ?? createdAt);
  const sorted = [...tokens].sort((a, b) => Number(b.current) - Number(a.current) || usedAt(b) - usedAt(a));
  return sorted.flatMap((token) => {
    const twins = sorted.filter((other) => other === token || isSameApp(other, token));
    const scopes = SCOPES.filter((scope) => twins.some((twin) => twin.scopes.includes(scope)));
    return twins[0] === token ? [{ ...token, scopes }] : [];
  });
}

export function Tokens() {
  const loaded = useLoad(() => api.listTokens());
  const [renaming, setRenaming] = useState<TokenInfo | null>(null);
  const [leaving, setLeaving] = useState<TokenInfo | 'others' | null>(null);
  function close() {
    setRenaming(null);
    setLeaving(null);
    loaded.reload();
  }
  return (
    <Panel title={t('signedIn')}>
      <Await of={loaded}>
        {({ tokens }) => (
          <>
            <ul class="rows">
              {rowsOf(tokens).map((token) => (
                <li key={token.id}>
                  <Captioned text={nameOf(token)} hint={detailsOf(token)} />
                  {token.kind !== 'app' && (
                    <Button
                      kind="quiet"
                      icon="quill"
                      label={t('rename', { name: nameOf(token) })}
                      onClick={() => setRenaming(token)}
                    />
                  )}
                  {!token.current && (
                    <Button
                      kind="quiet"
                      icon="close"
                      label={t('revoke', { name: nameOf(token) })}
                      onClick={() => setLeaving(token)}
                    />
                  )}
                </li>
              ))}
            </ul>
            {tokens.length > 1 && <Button onClick={() => setLeaving('others')}>{t('signOutOthers')}</Button>}
          </>
        )}
      </Await>
      {renaming && <RenameSheet token={renaming} onClose={close} />}
      {leaving === 'others' && (
        <DisconnectSheet
          title={t('signOutOthers')}
          warning={t('signOutOthersWarning')}
          mayKnowCode
          revoke={() => api.revokeOtherTokens()}
          onClose={close}
        />
      )}
      {leaving && leaving !== 'others' && (
        <DisconnectSheet
          title={t('revoke', { name: nameOf(leaving) })}
          warning={t('revokeWarning')}
          mayKnowCode={leaving.kind === 'device'}
          revoke={() => api.revokeToken(leaving.id)}
          onClose={close}
        />
      )}
      <details>
        <summary>{t('newToken')}</summary>
        <NewToken onCreated={loaded.reload} />
      </details>
    </Panel>
  );
}

function RenameSheet({ token, onClose }: { token: TokenInfo; onClose: () => void }) {
  const action = useAction();
  return (
    <Sheet title={t('rename', { name: nameOf(token) })} onClose={onClose}>
      <Form action={action} onSubmit={(entry) => api.renameToken(token.id, { name: entry('label') }).then(onClose)}>
        <Field
          label={t('newName')}
          name="label"
          defaultValue={nameOf(token)}
          required
          pattern=".*\S.*"
          maxLength={60}
        />
        <Button kind="primary" busy={action.busy}>
          {common('save')}
        </Button>
      </Form>
    </Sheet>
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

import { isApiError } from '../../sdk/index.ts';
import { ensureAccount } from '../state/account.ts';
import { api } from '../state/api.ts';
import { Explained, useAction } from '../state/requests.ts';
import { codeIn, go } from '../state/router.ts';
import { problemsText as problems, tableToolsText as t } from '../text/phrases.ts';
import { Button } from '../ui/button.tsx';
import { CodeField, type Entries, Form } from '../ui/fields.tsx';
import { NameField, SignInHint } from '../ui/name-field.tsx';
import { RecoveryNudge } from '../ui/nudges.tsx';
import { Page, Panel } from '../ui/page.tsx';

export function ClaimPage({ param: id }: { param: string }) {
  const action = useAction();
  const linked = codeIn(location.hash);
  async function claim(entry: Entries) {
    const code = linked || codeIn(entry('code'));
    // Where sign-up is by invitation, the link is one.
    await ensureAccount(entry, `${location.origin}/games/${id}/claim#${code}`);
    await api.claimSeat(id, { code }).catch((error: unknown) => {
      throw isApiError(error, 'game_not_found') ? new Explained(problems('handoverVoid')) : error;
    });
    go(`/games/${id}`, { replace: true });
  }
  return (
    <Page title={t('claimTitle')}>
      <Panel>
        <p>{t('claimHint')}</p>
        <Form action={action} onSubmit={claim}>
          <NameField isInvited />
          {!linked && <CodeField label={t('claimCode')} />}
          <Button kind="primary" busy={action.busy}>
            {t('claimTitle')}
          </Button>
        </Form>
        <SignInHint />
      </Panel>
      {/* A link that does not work yet leaves a new account waiting for a day. */}
      <RecoveryNudge />
    </Page>
  );
}

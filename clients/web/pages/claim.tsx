import { ensureAccount } from '../state/account.ts';
import { api } from '../state/api.ts';
import { useAction } from '../state/requests.ts';
import { codeIn, go } from '../state/router.ts';
import { tableToolsText as t } from '../text/phrases.ts';
import { Button } from '../ui/button.tsx';
import { CodeField, type Entries, Form } from '../ui/fields.tsx';
import { NameField, SignInHint } from '../ui/name-field.tsx';
import { Page, Panel } from '../ui/page.tsx';

export function ClaimPage({ param: id }: { param: string }) {
  const action = useAction();
  const linked = codeIn(location.hash);
  async function claim(entry: Entries) {
    await ensureAccount(entry);
    await api.claimSeat(id, { code: linked || codeIn(entry('code')) });
    go(`/games/${id}`, { replace: true });
  }
  return (
    <Page title={t('claimTitle')}>
      <Panel>
        <p>{t('claimHint')}</p>
        <Form action={action} onSubmit={claim}>
          <NameField />
          {!linked && <CodeField label={t('claimCode')} />}
          <Button kind="primary" busy={action.busy}>
            {t('claimTitle')}
          </Button>
        </Form>
        <SignInHint />
      </Panel>
    </Page>
  );
}

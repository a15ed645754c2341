import { createClient, type SignedIn } from '../../sdk/index.ts';
import { deviceName, enter, rereadProfile } from '../state/account.ts';
import { api } from '../state/api.ts';
import { disablePush } from '../state/push.ts';
import { useAction } from '../state/requests.ts';
import { codeIn, go, nextAddress } from '../state/router.ts';
import { session } from '../state/session.ts';
import { forgetAccount, lapsed } from '../state/signed-out.ts';
import { say } from '../state/toast.ts';
import { commonText as common, accountText as t } from '../text/phrases.ts';
import { Button } from '../ui/button.tsx';
import { CodeField, type Entries, Form } from '../ui/fields.tsx';
import { RecoveryNudge } from '../ui/nudges.tsx';
import { Page, Panel } from '../ui/page.tsx';

/** A sign-in code has eight characters, and a recovery code many more. */
const isShort = (code: string) => code.replace(/[^a-z\d]/gi, '').length <= 12;

const giveUp = (token: string) =>
  void createClient({ baseUrl: location.origin, token })
    .revokeToken('current')
    .catch(() => {});

/** A browser keeps one token. A second would stay in the list of devices, and so would its pushes. */
async function takeOver(signedIn: SignedIn): Promise<void> {
  // This forgets a session that has been revoked.
  const works =
    session.value &&
    (await rereadProfile().then(
      () => true,
      () => false,
    ));
  const earlier = session.value;
  if (earlier?.token === signedIn.token) return;
  // With no answer about the earlier token, keep the new one: it works, and its code is spent.
  if (works && earlier?.player.id === signedIn.player.id) return giveUp(signedIn.token);
  if (earlier) {
    await disablePush().catch(() => {});
    giveUp(earlier.token);
    forgetAccount();
  }
  enter(signedIn);
}

/** A link waits for a tap: a chat app's preview must not spend it, nor a stranger's link swap the account unasked. */
export function SignInPage() {
  const action = useAction();
  const linked = /^\/transfer/i.test(location.pathname) ? codeIn(location.hash) : '';
  const isUnsaved = Boolean(session.value?.recoveryCode);
  async function signIn(entry: Entries) {
    const code = linked || codeIn(entry('code'));
    const device = { deviceName: deviceName() };
    const signedIn = await (isShort(code)
      ? api.redeemTransferCode({ code, ...device })
      : api.recover({ recoveryCode: code, ...device }));
    await takeOver(signedIn);
    say(t('welcomeBack', { name: signedIn.player.name }));
    go(nextAddress() + (linked ? '' : location.hash), { replace: true });
  }
  return (
    <Page title={common('signIn')}>
      <Panel>
        <p>{t(linked ? 'signInLinked' : 'signInHow')}</p>
        {session.value && <p class="warning">{t('replacing', { name: session.value.player.name })}</p>}
        {isUnsaved && <p>{t('saveCodeFirst')}</p>}
        <Form action={action} onSubmit={signIn}>
          {!linked && (
            <CodeField label={t('signInCode')} defaultValue={session.value ? '' : lapsed.value?.recoveryCode} />
          )}
          <Button kind="primary" disabled={isUnsaved} busy={action.busy}>
            {common('signIn')}
          </Button>
        </Form>
        {!session.value && (
          <a class="aside" href="/">
            {t('noAccount')}
          </a>
        )}
      </Panel>
      <RecoveryNudge />
    </Page>
  );
}

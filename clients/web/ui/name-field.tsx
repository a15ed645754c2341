import { invitationNeeded } from '../state/account.ts';
import { useCell } from '../state/cell.ts';
import { signInAddress } from '../state/router.ts';
import { session } from '../state/session.ts';
import { commonText as t } from '../text/phrases.ts';
import { CodeField, Field } from './fields.tsx';

/** All that signing up asks. Somebody who is signed in sees nothing. */
export function NameField({ isInvited = false }: { isInvited?: boolean }) {
  const needsInvitation = useCell(invitationNeeded) && !isInvited;
  if (session.value) return null;
  return (
    <>
      <Field label={t('yourName')} name="name" required pattern=".*\S.*" maxLength={40} autocomplete="nickname" />
      {needsInvitation && <CodeField label={t('signUpCode')} name="invitation" />}
    </>
  );
}

export const SignInHint = () =>
  session.value ? null : (
    <p class="aside">
      {t('playedBefore')} <a href={signInAddress()}>{t('signIn')}</a>
    </p>
  );

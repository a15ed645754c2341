import { type AccountExport, pages } from '../../sdk/index.ts';
import { Appearance, DefaultOrders, ProfileForm } from '../account/profile.tsx';
import { Tokens } from '../account/tokens.tsx';
import { Holiday } from '../holiday/holiday.tsx';
import { forgetAccount } from '../state/account.ts';
import { api } from '../state/api.ts';
import { disablePush } from '../state/push.ts';
import { useAction } from '../state/requests.ts';
import { go } from '../state/router.ts';
import { session, updateSession } from '../state/session.ts';
import { commonText as common, accountText as t } from '../text/phrases.ts';
import { Button, FailureNote } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { RecoveryNudge, TransferButton } from '../ui/nudges.tsx';
import { Panel, PrivatePage } from '../ui/page.tsx';
import { download } from '../ui/share.tsx';
import { ConfirmButton } from '../ui/sheet.tsx';

async function exportData(): Promise<void> {
  const parts: AccountExport[] = [];
  for await (const part of pages((cursor?: string) => api.exportAccount({ cursor }))) parts.push(part);
  const whole = { ...parts.at(-1), games: parts.flatMap(({ games }) => games) };
  download('coup-account.json', JSON.stringify(whole, null, 2), 'application/json');
}

async function leave(request: () => Promise<void>): Promise<void> {
  await disablePush().catch(() => {});
  await request();
  forgetAccount();
  go('/');
}

export function AccountPage() {
  const player = session.value?.player;
  const exporting = useAction();
  return (
    <PrivatePage title={common('account')}>
      {player && <ProfileForm key={player.id} player={player} />}
      <a class="button" href="/notifications">
        <Icon name="bell" />
        {common('notifications')}
      </a>
      <Holiday />
      {player && <Appearance player={player} />}
      {player && <DefaultOrders player={player} />}
      <Panel title={t('otherDevices')}>
        <p>{t('otherDevicesHint')}</p>
        <TransferButton />
        <ConfirmButton
          label={t('newRecovery')}
          warning={t('newRecoveryWarning')}
          onConfirm={() => api.reissueRecoveryCode().then(updateSession)}
        />
      </Panel>
      <RecoveryNudge />
      <Tokens />
      <Panel title={t('yourData')}>
        <Button busy={exporting.busy} onClick={() => exporting.run(exportData)}>
          {t('export')}
        </Button>
        <FailureNote of={exporting} />
        <ConfirmButton
          label={t('signOut')}
          warning={t('signOutWarning')}
          onConfirm={() => leave(() => api.revokeToken('current'))}
        />
        <ConfirmButton
          label={t('delete')}
          warning={t('deleteWarning')}
          onConfirm={() => leave(() => api.deleteAccount())}
        />
      </Panel>
    </PrivatePage>
  );
}

import { api } from '../state/api.ts';
import { say } from '../state/toast.ts';
import type { LiveGame } from '../state/use-game.ts';
import { lobbyText as t } from '../text/phrases.ts';
import { ConfirmButton } from './sheet.tsx';

/** The host's way to shut out whoever has the invitation's link, in the lobby or at the table. */
export function ReplaceLink({ live: { game, accept } }: { live: LiveGame }) {
  async function replace() {
    await accept(await api.replaceInviteCode(game.id));
    say(t('linkReplaced'));
  }
  return <ConfirmButton label={t('replaceLink')} warning={t('replaceWarning')} onConfirm={replace} />;
}

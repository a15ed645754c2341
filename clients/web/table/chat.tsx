import { useEffect, useRef } from 'preact/hooks';
import type { Game } from '../../sdk/index.ts';
import { api } from '../state/api.ts';
import { cell, useCell } from '../state/cell.ts';
import { useAction } from '../state/requests.ts';
import { noteAbout, session } from '../state/session.ts';
import type { Talk } from '../state/use-chat.ts';
import { moment } from '../text/format.ts';
import { tableText as t } from '../text/phrases.ts';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/fields.tsx';

/** By player and game. They outlast the sheet, and a look at another page. */
const drafts = cell<Readonly<Record<string, string>>>({});

export function Chat({ game, talk: { messages, refresh } }: { game: Game; talk: Talk }) {
  const action = useAction();
  const key = `${session.value?.player.id} ${game.id}`;
  const draft = useCell(drafts)[key] ?? '';
  const setDraft = (text: string) => drafts.set({ ...drafts.value, [key]: text });
  const log = useRef<HTMLDivElement>(null);
  const latest = messages.at(-1)?.seq;
  useEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
    if (latest) noteAbout(game.id, { chatRead: latest });
  }, [latest]);

  async function send() {
    await api.sendChat(game.id, { text: draft });
    // Whatever was typed meanwhile stays.
    setDraft((drafts.value[key] ?? '').replace(draft, ''));
    refresh();
  }
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div ref={log} class="chat scrolls" role="log" aria-label={t('chat')} tabIndex={0}>
        {messages.length === 0 && <p class="muted">{t('noChat')}</p>}
        {messages.map(({ seq, at, playerId, name, text }) => (
          <p key={seq} class={playerId === session.value?.player.id ? 'bubble mine' : 'bubble'}>
            <small>
              <bdi>{game.seats.find((seat) => seat.playerId === playerId)?.name ?? name}</bdi> · {moment(at)}
            </small>
            <span dir="auto">{text}</span>
          </p>
        ))}
      </div>
      {game.you && (
        <Form action={action} onSubmit={send}>
          <div class="with-button">
            <input
              aria-label={t('message')}
              placeholder={t('message')}
              required
              pattern=".*\S.*"
              maxLength={500}
              autocomplete="off"
              enterkeyhint="send"
              value={draft}
              onInput={(event) => setDraft(event.currentTarget.value)}
            />
            <Button busy={action.busy}>{t('send')}</Button>
          </div>
        </Form>
      )}
    </>
  );
}

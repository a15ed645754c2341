import { useLoad } from '../state/requests.ts';
import { say } from '../state/toast.ts';
import { commonText as t } from '../text/phrases.ts';
import { Button } from './button.tsx';

function QrCode({ text }: { text: string }) {
  const { data } = useLoad(async () => (await import('./qr-path.ts')).qrPath(text), [text], 'never');
  return data ? (
    <svg viewBox={`0 0 ${data.size} ${data.size}`} role="img" aria-label={t('qr')} shape-rendering="crispEdges">
      <path d={data.path} />
    </svg>
  ) : null;
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(t('copied'));
  } catch {
    say(t('copyFailed'));
  }
}

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface ShareProps {
  readonly url: string;
  /** What to type instead of following the link. */
  readonly code?: string;
  /** Sent along with the link. */
  readonly text?: string;
}

/** A link in every form that gets it to another device. */
export function ShareLink({ url, code, text }: ShareProps) {
  const canShare = 'share' in navigator;
  return (
    <div class="share">
      <div class="qr">
        <QrCode text={url} />
      </div>
      <div class="stack">
        {code && <code class="code">{code}</code>}
        {canShare && (
          <Button kind="primary" icon="share" onClick={() => navigator.share({ url, text }).catch(() => {})}>
            {t('share')}
          </Button>
        )}
        <Button kind={canShare ? undefined : 'primary'} onClick={() => copy(url)}>
          {t('copyLink')}
        </Button>
      </div>
      <code class="link">{url}</code>
    </div>
  );
}

/** Something to copy and keep. */
export const Secret = ({ text }: { text: string }) => (
  <div class="secret">
    <code>{text}</code>
    <Button onClick={() => copy(text)}>{t('copy')}</Button>
  </div>
);

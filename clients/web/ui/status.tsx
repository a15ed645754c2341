import type { ComponentChildren } from 'preact';
import { useCell } from '../state/cell.ts';
import { useSecondsUntil } from '../state/clock.ts';
import type { Loaded } from '../state/requests.ts';
import { explain } from '../state/requests.ts';
import { toast } from '../state/toast.ts';
import { moment, shortDuration } from '../text/format.ts';
import { commonText as t } from '../text/phrases.ts';
import { Button, FailureNote } from './button.tsx';
import { Icon } from './icon.tsx';

export function Toast() {
  const text = useCell(toast);
  return (
    <div class="toast" role="status">
      {text && <p>{text}</p>}
    </div>
  );
}

export const Loading = () => <p class="loading">{t('loading')}</p>;

/** Shows loaded data, or why there is none yet. */
export function Await<Data>({ of, children }: { of: Loaded<Data>; children: (data: Data) => ComponentChildren }) {
  if (of.data !== undefined) return <>{children(of.data)}</>;
  if (!of.error) return <Loading />;
  return (
    <div class="stack">
      <FailureNote of={{ failure: explain(of.error) }} />
      <Button onClick={of.reload}>{t('retry')}</Button>
    </div>
  );
}

const URGENT_SECONDS = 20;

export function TimeLeft({ until, asleep }: { until: string; asleep?: boolean }) {
  const seconds = useSecondsUntil(until);
  return (
    <time class={seconds < URGENT_SECONDS ? 'clock urgent' : 'clock'} dateTime={until} title={moment(until)}>
      <Icon name={asleep ? 'moon' : 'hourglass'} />
      <span aria-hidden="true">{shortDuration(seconds)}</span>
      <span class="unseen">{t('timeLeft', { time: shortDuration(seconds) })}</span>
    </time>
  );
}

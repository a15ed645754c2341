import { useEffect, useState } from 'preact/hooks';
import type { Delivery } from '../../sdk/index.ts';
import { apiOnce } from '../state/api.ts';
import { rereadChannels } from '../state/channels.ts';
import { poll } from '../state/poll.ts';
import { moment } from '../text/format.ts';
import { channelsText as t } from '../text/phrases.ts';

/** Longer than any pause of the server's own, so it is the endpoint that asked for it. */
const LONG_WAIT = 90_000;

/** Follows a test, which is sent in the background, until it has arrived or been given up. */
export function TestResult({ channelId, test }: { channelId: string; test: Delivery }) {
  const [{ status, errorCause, createdAt, nextAttemptAt }, setLatest] = useState(test);
  useEffect(() => {
    let seen = test;
    const poller = poll(
      async (signal) => {
        const { deliveries } = await apiOnce.listDeliveries(channelId, { signal });
        const found = deliveries.find(({ id }) => id === test.id) ?? seen;
        if (found.status !== seen.status || found.error !== seen.error) await rereadChannels();
        seen = found;
        setLatest(found);
        if (found.status !== 'pending') poller.stop();
        return 'same';
      },
      { fastest: 500, slowest: 5000 },
    );
    return poller.stop;
  }, []);

  function words(): string {
    if (status === 'sent') return t('testSent');
    // The channel's own warning, just above, says why.
    if (errorCause || status !== 'pending') return t('testFailed');
    const waitsLong = nextAttemptAt && Date.parse(nextAttemptAt) - Date.parse(createdAt) > LONG_WAIT;
    return waitsLong ? t('testWaits', { when: moment(nextAttemptAt) }) : t('tested');
  }
  return (
    <p role="status" class={status !== 'sent' && errorCause ? 'failure' : undefined}>
      {words()}
    </p>
  );
}

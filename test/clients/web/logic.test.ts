import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { ConnectionError } from '../../../clients/sdk/index.ts';
import { offline, poll } from '../../../clients/web/state/poll.ts';

beforeEach(() => {
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }));
  for (const name of ['addEventListener', 'removeEventListener']) vi.stubGlobal(name, () => {});
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('polling', () => {
  /** The moments at which it looks, when the looks end as `answer` says. */
  function watch(answer) {
    vi.useFakeTimers({ now: 0 });
    const looks = [];
    poll(async () => answer(looks.push(Date.now())), { fastest: 1000, slowest: 4000 });
    return looks;
  }
  const setHidden = (hidden) => Object.assign(document, { hidden }).dispatchEvent(new Event('visibilitychange'));

  it('slows down while nothing changes, and speeds up after a change', async () => {
    const looks = watch((count) => (count === 6 ? 'changed' : 'same'));
    await vi.advanceTimersByTimeAsync(17_000);
    expect(looks).toEqual([0, 1500, 3750, 7125, 11_125, 15_125, 16_125]);
  });

  it('rests in a hidden tab, and looks as soon as it is shown', async () => {
    const looks = watch(() => 'same');
    setHidden(true);
    await vi.advanceTimersByTimeAsync(60_000);
    setHidden(false);
    expect(looks).toEqual([0, 60_000]);
  });

  it('reports a lost connection until it is back', async () => {
    const looks = watch((count) => (count < 4 ? Promise.reject(new ConnectionError('down', null)) : 'same'));
    await vi.advanceTimersByTimeAsync(6999);
    expect(offline.value).toBe(true);
    await vi.advanceTimersByTimeAsync(1);
    expect([offline.value, looks]).toEqual([false, [0, 1000, 3000, 7000]]);
  });
});

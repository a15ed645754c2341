import { useState } from 'preact/hooks';
import { toTimestamp } from '../../../shared/base/time.ts';
import type { Profile } from '../../sdk/index.ts';
import { api } from '../state/api.ts';
import { now } from '../state/clock.ts';
import { rereadMyGames } from '../state/my-games.ts';
import { useAction } from '../state/requests.ts';
import { session, updateSession } from '../state/session.ts';
import { say } from '../state/toast.ts';
import { day, moment } from '../text/format.ts';
import { plansText as t } from '../text/phrases.ts';
import { Button, FailureNote } from '../ui/button.tsx';
import { later } from '../ui/later.tsx';
import { Panel } from '../ui/page.tsx';
import { Sheet } from '../ui/sheet.tsx';

const HolidayForm = later('HolidayForm');

/** The account's holiday, unless it has ended since the profile was read. */
export function myHoliday(): Profile['away'] {
  const away = session.value?.player.away;
  return away && Date.parse(away.until) > now() ? away : null;
}

/** In the days that were picked: a holiday whose last day is Sunday should not read "until Monday at 00:00". */
function spanOf({ from, until }: NonNullable<Profile['away']>) {
  const before = (at: string) => toTimestamp(Date.parse(at) - 1);
  const isMidnight = (at: string) => day(at) !== day(before(at));
  return {
    from: isMidnight(from) ? day(from) : moment(from),
    until: isMidnight(until) ? t('endOf', { day: day(before(until)) }) : moment(until),
  };
}

/** The account's one holiday: a button that sets it, or what is set, to change or end. */
export function Holiday({ onChanged }: { onChanged?: () => unknown }) {
  const [isOpen, setOpen] = useState(false);
  const action = useAction();
  const away = myHoliday();
  const hasBegun = away !== null && Date.parse(away.from) <= now();
  function changed(player: Profile) {
    updateSession({ player });
    rereadMyGames();
    setOpen(false);
    onChanged?.();
  }
  async function end() {
    changed(await api.endHoliday());
    say(t('holidayEnded'));
  }
  return (
    <>
      {away ? (
        <Panel title={t('holiday')}>
          <p>
            {t(hasBegun ? 'onHoliday' : 'holidayAhead', spanOf(away))} {away.passWhenNotInvolved && t('passing')}
          </p>
          <div class="row tight">
            <Button onClick={() => setOpen(true)}>{t('changeHoliday')}</Button>
            <Button busy={action.busy} onClick={() => action.run(end)}>
              {t(hasBegun ? 'endHoliday' : 'cancelHoliday')}
            </Button>
          </div>
          <FailureNote of={action} />
        </Panel>
      ) : (
        <Button icon="moon" onClick={() => setOpen(true)}>
          {t('takeHoliday')}
        </Button>
      )}
      {isOpen && (
        <Sheet title={t('holiday')} onClose={() => setOpen(false)}>
          <HolidayForm away={away} onSet={changed} />
        </Sheet>
      )}
    </>
  );
}

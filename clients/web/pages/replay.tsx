import { useEffect, useMemo, useState } from 'preact/hooks';
import { narrate } from '../../../shared/text/narrate.ts';
import { type GameExport, pages } from '../../sdk/index.ts';
import { api } from '../state/api.ts';
import { useLoad } from '../state/requests.ts';
import { watchQuery } from '../state/session.ts';
import { framesOf, isBluffFrame } from '../table/frames.ts';
import { SeatTile } from '../table/seat.tsx';
import { audience, seatName } from '../text/format.ts';
import { movesText as moves, recordsText as t, tableText as table } from '../text/phrases.ts';
import { Button } from '../ui/button.tsx';
import { Portrait } from '../ui/card.tsx';
import { Page } from '../ui/page.tsx';
import { download } from '../ui/share.tsx';
import { Await } from '../ui/status.tsx';

async function wholeExport(id: string): Promise<GameExport> {
  const parts: GameExport[] = [];
  for await (const part of pages((after?: number) => api.exportGame(id, { ...watchQuery(id), after })))
    parts.push(part);
  return { ...(parts.at(-1) as GameExport), events: parts.flatMap(({ events }) => events) };
}

export const ReplayPage = ({ param: id }: { param: string }) => (
  <Page title={t('replay')} back={{ href: `/games/${id}`, label: t('backToGame') }} layout="wide">
    <Await of={useLoad(() => wholeExport(id), [], 'never')}>{(log) => <Replay log={log} />}</Await>
  </Page>
);

function Replay({ log }: { log: GameExport }) {
  const frames = useMemo(() => framesOf(log), [log]);
  const [step, setStep] = useState(0);
  const last = frames.length - 1;
  const move = (by: number) => setStep((at) => Math.max(0, Math.min(last, at + by)));
  useEffect(() => {
    function onKey({ key, target }: KeyboardEvent) {
      if (!(target instanceof HTMLInputElement)) move({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [last]);

  const frame = frames[step];
  if (!frame) return null;
  const { event, state } = frame;
  const claim = event.type === 'block_announced' ? event.role : event.type === 'action_declared' ? event.claim : null;
  const nextBluff = frames.findIndex((later, index) => index > step && isBluffFrame(later));
  const position = t('step', { n: step + 1, total: frames.length });
  return (
    <>
      <div class="felt replay">
        <ol class="seats" aria-label={table('seats')}>
          {state.seats.map(({ hand, exiled, ...rest }, seat) => (
            <SeatTile
              key={seat}
              seat={{ ...rest, seat, name: seatName(log, seat) }}
              hand={hand}
              claims={[]}
              isActing={'seat' in event && event.seat === seat}
              isOut={exiled}
            />
          ))}
        </ol>
      </div>
      <div class="panel stack pinned">
        <div class="told" aria-live="polite">
          {claim && <Portrait role={claim} />}
          <p>
            <small>
              {table('turn', { n: state.turnNumber || 1 })} · {position}
            </small>
            {narrate(event, audience({ seats: log.seats, you: null }))}{' '}
            {claim && (
              <span class={isBluffFrame(frame) ? 'chip bluff' : 'chip'}>
                {isBluffFrame(frame) ? moves('bluff') : t('truth')}
              </span>
            )}
          </p>
        </div>
        <input
          type="range"
          aria-label={position}
          max={last}
          value={step}
          onInput={({ currentTarget }) => setStep(currentTarget.valueAsNumber)}
        />
        <div class="transport">
          <Button icon="first" label={t('first')} onClick={() => setStep(0)} />
          <Button icon="back" label={t('previous')} onClick={() => move(-1)} />
          <Button icon="next" kind="primary" label={t('next')} onClick={() => move(1)} />
          <Button icon="last" label={t('last')} onClick={() => setStep(last)} />
          <Button icon="mask" label={t('nextBluff')} busy={nextBluff < 0} onClick={() => setStep(nextBluff)} />
        </div>
      </div>
      <Button kind="quiet" onClick={() => download(`coup-${log.id}.json`, JSON.stringify(log), 'application/json')}>
        {t('download')}
      </Button>
    </>
  );
}

import { narrate } from '../../../shared/text/narrate.ts';
import { digestOf } from '../../../shared/text/news.ts';
import type { Game, GameEvent } from '../../sdk/index.ts';
import { audience } from '../text/format.ts';
import { tableText as t } from '../text/phrases.ts';
import { Lines } from './story.tsx';

const NEWS_LINES = 5;

interface NewsProps {
  readonly game: Game;
  readonly title: string;
  readonly story: readonly GameEvent[];
  readonly onHistory: () => void;
}

/** The turns that the player has not seen. Of many, what befell the player comes first. */
export function News({ game, title, story, onHistory }: NewsProps) {
  const told = audience(game);
  const { mine, others, omitted } = digestOf(story, game.you?.seat ?? null, NEWS_LINES);
  const counts = new Map<string, number>();
  for (const { event, times } of mine) {
    const line = narrate(event, told);
    counts.set(line, (counts.get(line) ?? 0) + times);
  }
  return (
    <section class="news">
      <h2>{title}</h2>
      {mine.length > 0 && (
        <ul class="befell">
          {[...counts].map(([line, times]) => (
            <li key={line}>
              {line}
              {times > 1 && ` ${t('times', { n: times })}`}
            </li>
          ))}
        </ul>
      )}
      <Lines events={others} told={told} />
      {omitted > 0 && (
        <button type="button" class="link" onClick={onHistory}>
          {t('earlier', { n: omitted })}
        </button>
      )}
    </section>
  );
}

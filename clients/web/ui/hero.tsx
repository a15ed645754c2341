import type { ComponentChildren } from 'preact';
import { LOCALES } from '../../../shared/base/locale.ts';
import { prefer, session } from '../state/session.ts';
import { languageName } from '../text/format.ts';
import { locale } from '../text/language.ts';
import { commonText as t } from '../text/phrases.ts';
import { Button } from './button.tsx';
import { Card } from './card.tsx';
import { IconLink } from './page.tsx';

const FAN = ['captain', 'ambassador', 'duke', 'contessa', 'assassin'] as const;

interface HeroProps {
  readonly withCards: boolean;
  /** Where the book leads; null while that is not known. */
  readonly rules?: string | null;
  readonly children: ComponentChildren;
}

/** The city at dusk, over the home page and an invitation. */
export function Hero({ withCards, rules = '/rules', children }: HeroProps) {
  const next = LOCALES[LOCALES.indexOf(locale()) + 1] ?? LOCALES[0];
  return (
    <header class={withCards ? 'hero' : 'hero low'}>
      <nav>
        <a class="wordmark" href="/">
          Coup
        </a>
        {rules && <IconLink href={rules} icon="book" label={t('rules')} />}
        <IconLink href="/leaderboard" icon="crown" label={t('leaderboard')} />
        {session.value ? (
          <IconLink href="/account" icon="person" label={t('account')} />
        ) : (
          <Button kind="quiet" onClick={() => prefer({ locale: next })}>
            {languageName(next)}
          </Button>
        )}
      </nav>
      <h1 tabIndex={-1}>{children}</h1>
      {withCards && (
        <div class="fan" aria-hidden="true">
          {FAN.map((role) => (
            <Card key={role} role={role} />
          ))}
        </div>
      )}
    </header>
  );
}

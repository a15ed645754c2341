import type { ComponentChildren } from 'preact';
import type { Situation } from '../../../shared/text/situation.ts';
import type { Game, Move, OrdersRequest, Prompt } from '../../sdk/index.ts';
import { movesText as t } from '../text/phrases.ts';
import { Captioned } from '../ui/fields.tsx';

export interface ChoiceProps {
  readonly game: Game;
  readonly prompt: Prompt;
  readonly situation: Situation;
  readonly busy: boolean;
  readonly play: (move: Move, orders?: OrdersRequest) => Promise<void>;
}

interface OptionProps {
  readonly emblem: ComponentChildren;
  readonly label: string;
  readonly hint: string;
  readonly bluff?: boolean;
  readonly busy: boolean;
  /** Without it, the option is out of reach. */
  readonly onClick?: () => unknown;
}

/** A move as a button that says what will come of it. */
export const Option = ({ emblem, label, hint, bluff, busy, onClick }: OptionProps) => (
  <button
    type="button"
    class="option"
    disabled={!onClick}
    aria-disabled={busy || undefined}
    onClick={() => busy || onClick?.()}
  >
    <span class="emblem" aria-hidden="true">
      {emblem}
    </span>
    <Captioned
      text={
        <>
          {label} {bluff && <span class="chip bluff">{t('bluff')}</span>}
        </>
      }
      hint={hint}
    />
  </button>
);

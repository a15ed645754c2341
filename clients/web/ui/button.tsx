import type { ComponentChildren } from 'preact';
import type { ActionState } from '../state/requests.ts';
import { Icon, type IconName } from './icon.tsx';

interface ButtonProps {
  readonly children?: ComponentChildren;
  readonly kind?: 'primary' | 'danger' | 'quiet';
  readonly icon?: IconName;
  /** The name of a button that shows only its icon. */
  readonly label?: string;
  /** Unlike `disabled`, this keeps the keyboard's focus. */
  readonly busy?: boolean;
  readonly disabled?: boolean;
  /** Without it, the button submits its form. */
  readonly onClick?: () => unknown;
}

export function Button({ children, kind, icon, label, busy, disabled, onClick }: ButtonProps) {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`button ${kind ?? ''} ${children ? '' : 'round'}`}
      aria-label={label}
      title={label}
      aria-disabled={busy || undefined}
      disabled={disabled}
      onClick={() => busy || onClick?.()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export const FailureNote = ({ of: { failure } }: { of: Pick<ActionState, 'failure'> }) =>
  failure ? (
    <p class="failure" role="alert">
      {failure}
    </p>
  ) : null;

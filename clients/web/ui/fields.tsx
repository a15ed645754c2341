import type { ComponentChildren, InputHTMLAttributes } from 'preact';
import { useId } from 'preact/hooks';
import type { ActionState } from '../state/requests.ts';
import { FailureNote } from './button.tsx';

/** The text of one of a form's fields, by name. */
export type Entries = (name: string) => string;

interface FormProps {
  readonly action: ActionState;
  readonly onSubmit: (entry: Entries) => Promise<unknown>;
  readonly children: ComponentChildren;
}

export function Form({ action, onSubmit, children }: FormProps) {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget, event.submitter);
        void action.run(() => onSubmit((name) => String(data.get(name) ?? '').trim()));
      }}
    >
      {children}
      <FailureNote of={action} />
    </form>
  );
}

type FieldProps = { label: string; hint?: string } & InputHTMLAttributes<HTMLInputElement>;

export function Field({ label, hint, ...input }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input id={id} aria-describedby={hint && `${id}-hint`} {...input} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export const CodeField = (props: FieldProps) => (
  <Field name="code" required autocomplete="off" autocapitalize="characters" spellcheck={false} {...props} />
);

interface Choosing<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, label: string, hint?: string])[];
  readonly onChange: (value: Value) => unknown;
}

export function Select<Value>({ label, value, options, onChange }: Choosing<Value>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.[0] as Value)}>
        {options.map(([option, text]) => (
          <option key={text} selected={option === value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons: side by side, or one under another when they have hints. */
export function Choices<Value>({ label, value, options, onChange }: Choosing<Value>) {
  const name = useId();
  return (
    <fieldset class={options.some(([, , hint]) => hint) ? 'choices' : 'choices inline'}>
      <legend>{label}</legend>
      {options.map(([option, text, hint]) => (
        <label key={text}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          <Captioned text={text} hint={hint} />
        </label>
      ))}
    </fieldset>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly hint?: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => unknown;
}

export const Switch = ({ label, hint, on, onChange }: SwitchProps) => (
  <label class="switch">
    <Captioned text={label} hint={hint} />
    <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
  </label>
);

export const Captioned = ({ text, hint }: { text: ComponentChildren; hint?: ComponentChildren }) => (
  <span class="captioned">
    <b>{text}</b> {hint && <small>{hint}</small>}
  </span>
);

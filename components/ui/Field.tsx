import { useId, type ComponentProps, type ReactNode } from "react";

type NoteProps = { id: string; hint?: string; error?: string | null };

/** The line under a field, which shows its error or else its hint. */
export function Note({ id, hint, error }: NoteProps): ReactNode {
  return (
    <p
      id={id}
      aria-live="polite"
      className={`text-sm ${error ? "font-bold text-danger" : "text-ink-soft"}`}
    >
      {error ?? hint}
    </p>
  );
}

type Props = ComponentProps<"input"> & {
  label: string;
  hint?: string;
  /** Takes the place of the hint. */
  error?: string | null;
  /** A button beside the box. */
  action?: ReactNode;
};

export function Field({ label, hint, error, action, className = "", ...input }: Props): ReactNode {
  const id = useId();
  return (
    <div className="flex flex-col gap-1.5 text-left">
      <label htmlFor={id} className="font-bold">
        {label}
      </label>
      <div className="flex gap-2">
        <input
          id={id}
          aria-invalid={Boolean(error)}
          aria-describedby={`${id}-note`}
          className={`min-h-12 w-full min-w-0 rounded-xl border border-edge bg-raised px-3 text-lg text-ink shadow-well placeholder:text-edge read-only:border-line read-only:bg-sunken aria-invalid:border-danger ${className}`}
          {...input}
        />
        {action}
      </div>
      <Note id={`${id}-note`} hint={hint} error={error} />
    </div>
  );
}

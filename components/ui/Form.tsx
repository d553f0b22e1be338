import { useSyncExternalStore, type ReactNode } from "react";

type Props = {
  onSubmit(field: (name: string) => string, form: HTMLFormElement): void;
  onInput?(): void;
  className?: string;
  /** `ready` is false until the page has hydrated. Submitting before then would reload the page. */
  children(ready: boolean): ReactNode;
};

const subscribeToNothing = (): (() => void) => () => undefined;

/** A form with uncontrolled fields, so that nothing typed before hydration is lost. */
export function Form({ onSubmit, onInput, className, children }: Props): ReactNode {
  const ready = useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
  return (
    <form
      noValidate
      // If the browser submits the form before hydration, POST keeps a password out of the URL.
      method="post"
      className={className}
      onInput={onInput}
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        onSubmit((name) => String(fields.get(name) ?? ""), event.currentTarget);
      }}
    >
      {children(ready)}
    </form>
  );
}

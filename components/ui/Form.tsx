import { useSyncExternalStore, type ReactNode } from "react";

type Props = {
  onSubmit(field: (name: string) => string, form: HTMLFormElement): void;
  onInput?(): void;
  className?: string;
  /** `ready` is false until the page's script has arrived, when a tap would reload the page. */
  children(ready: boolean): ReactNode;
};

const never = (): (() => void) => () => undefined;

/** It reads its fields from the page, so nothing typed before the script arrives is lost. */
export function Form({ onSubmit, onInput, className, children }: Props): ReactNode {
  const ready = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  return (
    <form
      noValidate
      // Were the browser ever to send it, no password would end up in an address.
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

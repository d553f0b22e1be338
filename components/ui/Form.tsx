import { useSyncExternalStore, type ReactNode } from "react";

type Props = {
  onSubmit(field: (name: string) => string): void;
  className?: string;
  /** `ready` is false until the page's script has arrived, when a tap would reload the page. */
  children(ready: boolean): ReactNode;
};

const never = (): (() => void) => () => undefined;

/** It reads its fields from the page, so nothing typed before the script arrives is lost. */
export function Form({ onSubmit, className, children }: Props): ReactNode {
  const ready = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  return (
    <form
      noValidate
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        onSubmit((name) => String(fields.get(name) ?? ""));
      }}
    >
      {children(ready)}
    </form>
  );
}

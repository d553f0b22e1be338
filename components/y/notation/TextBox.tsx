import type { ComponentProps, ReactElement } from "react";

/** Its text is 16 px on a phone, where a smaller one makes Safari zoom in. */
export function TextBox(props: ComponentProps<"textarea">): ReactElement {
  return (
    <textarea
      rows={7}
      spellCheck={false}
      autoCapitalize="off"
      autoCorrect="off"
      className="block w-full resize-none rounded-xl border border-edge bg-raised px-3 py-2 font-mono leading-snug font-normal text-ink shadow-well placeholder:text-edge aria-invalid:border-danger sm:text-sm"
      {...props}
    />
  );
}

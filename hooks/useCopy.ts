import { useRef, useState, type RefObject } from "react";

type Copying<Field> = {
  field: RefObject<Field | null>;
  /**
   * Whether the copy worked, or null before it is tried. After a failure the person must copy by
   * hand.
   */
  copied: boolean | null;
  button: { onClick(): void; onBlur(): void };
};

/** Connects a text field to a button that copies its text. */
export function useCopy<Field extends HTMLInputElement | HTMLTextAreaElement>(): Copying<Field> {
  const field = useRef<Field>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  return {
    field,
    copied,
    button: {
      onClick: () => void (field.current && copyField(field.current).then(setCopied)),
      onBlur: () => copied && setCopied(null),
    },
  };
}

/** Copies a field's text. Where it cannot, the text is left selected for the person to copy. */
async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard, but the old command still works.
    const pressed = document.activeElement;
    field.select();
    const copied = document.execCommand("copy");
    if (copied && pressed instanceof HTMLElement) pressed.focus();
    return copied;
  }
}

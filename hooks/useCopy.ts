import { useRef, useState, type RefObject } from "react";
import { copyField } from "@/lib/client/clipboard";

type Copying<Field> = {
  field: RefObject<Field | null>;
  /** Null until it is tried, and false where the person must copy by hand. */
  copied: boolean | null;
  button: { onClick(): void; onBlur(): void };
};

/** A field, and the button that copies it. */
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

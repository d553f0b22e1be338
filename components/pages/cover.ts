import type { ReactNode } from "react";
import type { Cover } from "@/components/catalog/contract";
import type { Messages } from "@/lib/i18n/messages";

/** Only the server makes covers, so that they add nothing to a page's scripts. */
export function cover(
  picture: ReactNode,
  names: Messages<{ name: string }>,
  { en, es }: Messages<string>,
): Cover {
  const texts = {
    en: { name: names.en.name, tagline: en },
    es: { name: names.es.name, tagline: es },
  };
  return { picture, texts };
}

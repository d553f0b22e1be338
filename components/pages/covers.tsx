import { StillLife } from "@/components/art/StillLife";
import type { Cover } from "@/components/catalog/contract";
import { coverMessages } from "@/lib/i18n/covers";
import { eachLanguage } from "@/lib/i18n/messages";

/** For the pages that learn their game only from the API. */
export function plainCover(page: keyof typeof coverMessages.en): Cover {
  return {
    picture: <StillLife className="size-full bg-paper p-2" />,
    texts: eachLanguage(coverMessages, (pages) => pages[page]),
  };
}

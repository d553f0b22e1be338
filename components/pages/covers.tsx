import { StillLife } from "@/components/art/StillLife";
import type { Cover } from "@/components/catalog/contract";
import { splashMessages } from "@/lib/i18n/splash";
import { eachLanguage } from "@/lib/i18n/messages";

/** For the pages that learn their game only from the API. */
export function plainCover(page: keyof typeof splashMessages.en): Cover {
  return {
    picture: <StillLife className="size-full bg-paper p-2" />,
    texts: eachLanguage(splashMessages, (pages) => pages[page]),
  };
}

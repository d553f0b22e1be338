import { Play, Users } from "lucide-react";
import type { ReactNode } from "react";
import type { ButtonsProps } from "@/components/catalog/contract";
import { ToPacks } from "@/components/packs/ToPacks";
import { OnlineLink } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { messages } from "@/lib/i18n/messages";

const LABELS = messages({
  en: { quick: "Ask me a question", modes: "Duels, Party and more" },
  es: { quick: "Hazme una pregunta", modes: "Duelos, Fiesta y más" },
});

/** Straight to a question, or to all the modes. Questions come only from the server. */
export function VersusButtons({ online, more }: ButtonsProps): ReactNode {
  const t = useMessages(LABELS);
  return (
    <>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,16rem),1fr))] gap-3">
        <OnlineLink online={online} variant="primary" size="large" href="/versus/survival">
          <Play className="fill-current" />
          {t.quick}
        </OnlineLink>
        <OnlineLink online={online} size="large" href="/versus">
          <Users />
          {t.modes}
        </OnlineLink>
      </div>
      {more && online && (
        <ToPacks variant="quiet" className="mt-2.5 -mb-2 w-full text-brass-light" />
      )}
    </>
  );
}

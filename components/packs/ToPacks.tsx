import { FileUp } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { messages } from "@/lib/i18n/messages";

const LABEL = messages({ en: "Play your own questions", es: "Juega con tus preguntas" });

type Props = { variant?: "quiet"; className: string };

export function ToPacks(look: Props): ReactNode {
  return (
    <ButtonLink href="/packs" {...look}>
      <FileUp />
      {useMessages(LABEL)}
    </ButtonLink>
  );
}

import { MessageSquareWarning } from "lucide-react";
import { use, type ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { AskedQuestion } from "@/lib/games/asked";
import { packPlayMessages } from "@/lib/i18n/packs-play";
import { SourceContext } from "./source";

type Props = { question: AskedQuestion; className?: string };

/** For a question whose answer is out. It is nothing where none can be reported. */
export function Report({ question, className = "" }: Props): ReactNode {
  const t = useMessages(packPlayMessages);
  const { report } = use(SourceContext);
  if (!report) return null;
  return (
    <button
      type="button"
      aria-label={t.reportLabel}
      onClick={() => report(question)}
      className={`flex min-h-6 shrink-0 items-center gap-1 rounded-md px-1 text-xs font-normal tracking-normal underline-offset-2 -outline-offset-2 hover:underline ${className}`}
    >
      <MessageSquareWarning className="size-3.5" />
      {t.report}
    </button>
  );
}

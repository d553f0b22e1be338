import { createContext, use } from "react";
import type { LooseRules } from "@/components/catalog/contract";
import { useMessages } from "@/hooks/useMessages";
import type { AskedQuestion, Solution } from "@/lib/games/questions/kinds";
import { messages } from "@/lib/i18n/messages";
import { packPlayMessages } from "@/lib/i18n/packs-play";

/** Where the questions on the screen come from. */
type Source = {
  /** The pack's name, or null if the questions are the bank's. */
  readonly packName: string | null;
  /** Opens the dialog for reporting a question. Null where that is not possible. */
  readonly report: ((question: AskedQuestion) => void) | null;
};

export const SourceContext = createContext<Source>({ packName: null, report: null });

export function usePackName(): string | null {
  return use(SourceContext).packName;
}

export function packNameIn({ pack, packName }: LooseRules): string | null {
  return pack === undefined ? null : String(packName ?? "");
}

const LABEL = messages({ en: "Source", es: "Fuente" });

/** Credits the sources of some figures, each once. Null where none has one, as in a pack. */
export function useSources(): (figures: Solution["figures"]) => string | null {
  const label = useMessages(LABEL);
  return (figures) => {
    const named = figures.flatMap(({ source }) =>
      source ? [`${source.name}, ${source.year}`] : [],
    );
    return named.length > 0 ? `${label}: ${[...new Set(named)].join("; ")}` : null;
  };
}

/** Why a match ended for want of questions. `ofBank` is the game's own words for it. */
export function useNoQuestionsText(ofBank: string): string {
  const { gone } = useMessages(packPlayMessages);
  return usePackName() === null ? ofBank : gone;
}

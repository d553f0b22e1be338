import { useMessages } from "@/hooks/useMessages";
import type { Solution } from "@/lib/games/questions/kinds";
import { messages } from "@/lib/i18n/messages";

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

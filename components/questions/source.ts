import { createContext, use } from "react";
import type { LooseRules } from "@/components/catalog/contract";
import type { AskedQuestion } from "@/lib/games/questions/kinds";

/** Where the questions on the screen come from. */
export type Source = {
  /** Null for the bank's. */
  readonly packName: string | null;
  /** Null where they cannot be reported. */
  readonly report: ((question: AskedQuestion) => void) | null;
};

export const SourceContext = createContext<Source>({ packName: null, report: null });

export function usePackName(): string | null {
  return use(SourceContext).packName;
}

export function packNameIn({ pack, packName }: LooseRules): string | null {
  return pack === undefined ? null : String(packName ?? "");
}

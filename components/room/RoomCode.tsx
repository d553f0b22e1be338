import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { shareMessages } from "@/lib/i18n/lobby";
import { optional } from "./optional";

/** A room's code, one letter to a tile. */
export function CodeTiles({ code }: { code: string }): ReactNode {
  const t = useMessages(shareMessages);
  return (
    <p
      role="img"
      aria-label={`${t.code}: ${[...code].join(" ")}`}
      className="mb-1 flex justify-center gap-1.5"
    >
      {[...code].map((letter, index) => (
        <span
          key={index}
          className="grid h-14 w-12 place-items-center rounded-lg border border-brass bg-china text-4xl font-bold text-on-brass shadow-brass"
        >
          {letter}
        </span>
      ))}
    </p>
  );
}

/** Its encoder is heavy, and a game that is under way seldom shows it. */
export const InviteQr = optional(async () => (await import("@/components/art/QrCode")).QrCode);

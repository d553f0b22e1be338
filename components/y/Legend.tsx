import type { ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import { SIDES } from "@/lib/games/y/board";
import { boardTexts } from "@/lib/i18n/y";
import { LastMark } from "./art/marks";
import { Stone } from "./art/Stone";

const SAMPLES = [
  { name: "arms", art: <Stone seat={1} sides={["left", "bottom"]} /> },
  { name: "won", art: <Stone seat={0} sides={SIDES} /> },
  {
    name: "last",
    art: (
      <>
        <Stone seat={0} />
        <LastMark />
      </>
    ),
  },
] as const;

/** What the marks on the stones mean. */
export function Legend({ className = "" }: { className?: string }): ReactElement {
  const { legend } = useMessages(boardTexts);
  return (
    <ul className={`flex flex-col gap-1.5 ${className}`}>
      {SAMPLES.map(({ name, art }) => (
        <li key={name} className="flex items-center gap-2.5 leading-tight">
          <svg viewBox="-26 -26 52 52" aria-hidden className="size-8 shrink-0 rounded-lg bg-maple">
            {art}
          </svg>
          {legend[name]}
        </li>
      ))}
    </ul>
  );
}

import type { ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import { SIDES } from "@/lib/games/y/board";
import { yBoardMessages } from "@/lib/i18n/y";
import { LastMark, Stone } from "./art/Stone";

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

export type Sample = { name: string; art: ReactElement; text: string };

type Props = { more?: readonly Sample[] | undefined; className?: string };

/** Explains the marks on the stones. A sample in `more` replaces the usual one with the same name. */
export function Legend({ more = [], className = "" }: Props): ReactElement {
  const { legend } = useMessages(yBoardMessages);
  const usual = SAMPLES.map((sample) => ({ ...sample, text: legend[sample.name] }));
  const samples = new Map([...usual, ...more].map((sample) => [sample.name, sample]));
  return (
    <ul className={`flex flex-col gap-1.5 ${className}`}>
      {[...samples.values()].map(({ name, art, text }) => (
        <li key={name} className="flex items-center gap-2.5 leading-tight">
          <svg viewBox="-26 -26 52 52" aria-hidden className="size-8 shrink-0 rounded-lg bg-maple">
            {art}
          </svg>
          {text}
        </li>
      ))}
    </ul>
  );
}

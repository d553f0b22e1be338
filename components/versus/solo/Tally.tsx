import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { DAILY_ROUNDS } from "@/lib/games/versus/daily-goal";
import type { Reveal } from "@/lib/games/versus/schemas";
import { soloMessages } from "@/lib/i18n/versus-solo";
import { Sign } from "../reveal/Verdict";

type Props = { rounds: readonly Reveal[]; className?: string };

/** A box for each of the daily round's questions, with its sign once it is answered. */
export function Tally({ rounds, className = "" }: Props): ReactNode {
  const t = useMessages(soloMessages);
  const marks = rounds.map(({ marks: [own] }) => own);
  const right = marks.filter((mark) => mark?.correct).length;
  return (
    <span
      role="img"
      aria-label={t.tally(right, rounds.length, DAILY_ROUNDS)}
      className={`@container flex w-full min-w-0 gap-[0.8%] ${className}`}
    >
      {Array.from({ length: DAILY_ROUNDS }, (_, index) => (
        <span
          key={index}
          className="grid aspect-[4/5] min-w-0 flex-1 place-items-center rounded-[2cqw] border border-line bg-sunken text-[6.5cqw] shadow-well"
        >
          {marks[index] && <Sign mark={marks[index]} />}
        </span>
      ))}
    </span>
  );
}

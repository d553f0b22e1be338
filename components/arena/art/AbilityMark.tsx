import type { ReactElement } from "react";
import type { Ability } from "@/lib/games/arena/names";

const MARKS: Readonly<Record<Ability, ReactElement>> = {
  overclock: (
    <path
      fillRule="evenodd"
      d="M12 1c1 4 4 5.5 5 8l1.5-2.5C20 9 21 11.5 21 14.5a9 8.5 0 0 1-18 0C3 11 5 8.5 6.5 6L8 8.5C10 6.5 10 3.5 12 1Zm1.5 8.5L8 16h3.3l-.8 5 5.5-7h-3.3Z"
    />
  ),
  firewall: (
    <path d="M2.5 4 11.2 1.2V7H2.5ZM12.8 1.2 21.5 4v3h-8.7ZM2.5 8.6h4.2v5.2H3q-.5-2-.5-5.2ZM8.3 8.6h7.4v5.2H8.3ZM17.3 8.6h4.2q0 3.2-.5 5.2h-3.7ZM3.6 15.4h7.6V23q-5.7-2.5-7.6-7.6ZM12.8 15.4h7.6q-1.9 5.1-7.6 7.6Z" />
  ),
  debugger: (
    <g stroke="currentColor" strokeLinecap="round">
      <circle cx={10.5} cy={10.5} r={8.6} fill="none" strokeWidth={2} />
      <path d="m17.5 17.5 4.2 4.2" strokeWidth={3.4} />
      <ellipse cx={10.5} cy={11.3} rx={2.1} ry={3} />
      <path d="M6 11.3h9M6.8 8l7.4 6.5M14.2 8l-7.4 6.5" strokeWidth={1.2} />
      <circle cx={10.5} cy={7} r={1} />
    </g>
  ),
  hotfix: (
    <path
      fillRule="evenodd"
      transform="rotate(-45 12 12)"
      d="M4 6.5h2.2v11H4a5 5.5 0 0 1 0-11Zm13.8 0H20a5 5.5 0 0 1 0 11h-2.2Zm-10.4 0h9.2v11H7.4Zm4.6 4-1.8-1.8-1.5 1.5 1.8 1.8-1.8 1.8 1.5 1.5 1.8-1.8 1.8 1.8 1.5-1.5-1.8-1.8 1.8-1.8-1.5-1.5Z"
    />
  ),
};

export function AbilityMark({
  ability,
  className,
}: {
  ability: Ability;
  className?: string;
}): ReactElement {
  return (
    <svg viewBox="0 0 24 24" fill="currentColor" className={className} aria-hidden>
      {MARKS[ability]}
    </svg>
  );
}

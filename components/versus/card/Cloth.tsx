import type { ReactNode } from "react";
import type { Drama } from "@/components/questions/kinds/contract";

type Props = {
  drama: Drama;
  /** Shown beside the game, on a wide screen. */
  side?: ReactNode;
  /** The screen is a TV, so everything grows with it. */
  tv?: boolean;
  children: ReactNode;
};

/** A quiz's layout: one column that fills the window, and scrolls only on a phone held sideways. */
export function Cloth({ drama, side, tv = false, children }: Props): ReactNode {
  return (
    <div
      data-live={drama.live || undefined}
      className={`fitted flex min-h-0 flex-1 overflow-x-hidden overflow-y-auto ${tv ? "tv" : ""}`}
    >
      <div
        className={`m-auto flex h-full max-h-180 min-h-148 w-full justify-center gap-6 px-3 py-2 md:min-h-132 md:px-6 md:py-4 ${side ? "max-w-7xl" : ""}`}
      >
        <div className="flex max-w-3xl min-w-0 flex-1 flex-col gap-2 md:gap-3">{children}</div>
        {side && <div className="flex w-80 shrink-0 flex-col gap-3 max-lg:hidden">{side}</div>}
      </div>
    </div>
  );
}

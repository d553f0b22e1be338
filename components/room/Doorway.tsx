import type { ReactNode } from "react";
import { StillLife } from "@/components/art/StillLife";
import { Panel } from "@/components/ui/Panel";

/** A game's box, and beside it the way in. */
export function Doorway({ lid, children }: { lid: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid gap-4 sm:gap-6 md:grid-cols-2 lg:grid-cols-[3fr_2fr]">
      {lid}
      <Panel className="flex flex-col gap-3">
        <StillLife className="m-auto w-60 max-lg:hidden" />
        {children}
      </Panel>
    </div>
  );
}

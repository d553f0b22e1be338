import type { ReactNode } from "react";
import { WithSplash } from "@/components/pages/WithSplash";
import { soloSplash } from "@/components/versus/soloSplash";
import { DailyRound } from "@/components/versus/daily/DailyRound";

export default function Page(): ReactNode {
  return (
    <WithSplash splash={soloSplash("daily")}>
      <DailyRound />
    </WithSplash>
  );
}

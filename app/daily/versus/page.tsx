import type { ReactNode } from "react";
import { Opening } from "@/components/pages/Opening";
import { soloCover } from "@/components/versus/cover";
import { DailyRound } from "@/components/versus/daily/DailyRound";

export default function Page(): ReactNode {
  return (
    <Opening cover={soloCover("daily")}>
      <DailyRound />
    </Opening>
  );
}

import type { ReactNode } from "react";
import { Opening } from "@/components/pages/Opening";
import { puzzleCover } from "@/components/y/covers";
import { DailyPuzzle } from "@/components/y/puzzle/DailyPuzzle";

export default function Page(): ReactNode {
  return (
    <Opening cover={puzzleCover}>
      <DailyPuzzle />
    </Opening>
  );
}

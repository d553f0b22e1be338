"use client";

import { GraduationCap } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useToday } from "@/components/daily/useToday";
import { OptionsMenu } from "@/components/replay/topBar";
import { Frame, IconLink } from "@/components/ui/Frame";
import { Loading } from "@/components/ui/Notice";
import { useMessages } from "@/hooks/useMessages";
import type { Day } from "@/lib/games/day";
import { puzzleMessages } from "@/lib/i18n/y-puzzle";
import { Puzzle } from "./Puzzle";

export function DailyPuzzle(): ReactNode {
  const t = useMessages(puzzleMessages);
  const today = useToday();
  // The day is fixed on arrival, so that midnight does not replace a puzzle that is being solved.
  const [day, setDay] = useState<Day | null>(null);
  if (!day && today) setDay(today);
  if (!day) return <Loading />;

  return (
    <Frame
      title={t.name}
      middle={
        <h1 className="truncate text-center font-display font-bold tracking-wide">{t.name}</h1>
      }
      tools={
        <>
          <IconLink href="/learn/y" label={t.learn}>
            <GraduationCap />
          </IconLink>
          <OptionsMenu />
        </>
      }
    >
      <Puzzle key={day} day={day} onNext={() => setDay(null)} />
    </Frame>
  );
}

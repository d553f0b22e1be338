import { useState, type ReactNode } from "react";
import { dealt } from "@/components/questions/Dealt";
import type { GameScreenProps } from "@/components/room/session";
import { Duels } from "./duel/Duels";
import { arenaOf } from "./match";
import { DuckiePick } from "./pick/DuckiePick";
import { LanePick } from "./pick/LanePick";
import { Showdown } from "./pick/Showdown";
import { useLeaveToComputers } from "./useLeaveToComputers";

export { resigning } from "./resigning";

export default dealt(Screen);

function Screen({ session }: GameScreenProps): ReactNode {
  const { phase } = session.view;
  const [foundIn] = useState(phase);
  useLeaveToComputers(session.view);
  const props = { session, arena: arenaOf(session.view) };
  if (phase === "duckies") return <DuckiePick {...props} />;
  if (phase === "lanes") return <LanePick {...props} />;
  if (phase === "reveal") return <Showdown {...props} live={foundIn !== phase} />;
  return <Duels {...props} />;
}

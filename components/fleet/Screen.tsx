import type { ReactElement } from "react";
import type { GameScreenProps } from "@/lib/client/session";
import { fleetRules, fleetView } from "@/lib/games/fleet/schemas";
import { Battle } from "./battle/Battle";
import { Placing } from "./placing/Placing";

export default function Screen({ session }: GameScreenProps): ReactElement {
  const { view } = session;
  const state = fleetView.parse(view.state);
  const rules = fleetRules.parse(view.rules);
  const Phase = view.phase === "placing" && view.seat !== null ? Placing : Battle;
  return <Phase session={session} state={state} rules={rules} />;
}

import type { ReactNode } from "react";
import { ClockChip } from "./ClockChip";
import type { GameScreenProps } from "./session";

/** The room's own rules in force. With no clock there is nothing to say. */
export function RoomRulesChips({ session }: GameScreenProps): ReactNode {
  const { clock } = session.view.rules;
  return clock && <ClockChip clock={clock} />;
}

import type { ReactNode } from "react";
import type { Replayer, ReplayProps } from "@/components/catalog/contract";
import { SOLO_IDS } from ".";
import { SoloReplay } from "./replay/solo";
import { quizPause, quizSteps } from "./replay/steps";
import RoomScreen from "./Screen";

function Screen(props: ReplayProps): ReactNode {
  const isSolo = SOLO_IDS.some((id) => id === props.session.view.game);
  return isSolo ? <SoloReplay {...props} /> : <RoomScreen session={props.session} />;
}

export const replay: Replayer = { Screen, stepsOf: quizSteps, pauseMs: quizPause };

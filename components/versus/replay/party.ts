import type { Replayer } from "@/components/catalog/contract";
import Party from "../room/Party";
import { quizPause, quizSteps } from "./steps";

export const replay: Replayer = { Screen: Party, stepsOf: quizSteps, pauseMs: quizPause };

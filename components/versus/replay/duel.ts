import type { Replayer } from "@/components/catalog/contract";
import Duel from "../room/Duel";
import { quizPause, quizSteps } from "./steps";

export const replay: Replayer = { Screen: Duel, stepsOf: quizSteps, pauseMs: quizPause };

import type { Query } from "@/lib/games/y/puzzles/proof";
import { answerTo } from "./answer";

addEventListener("message", (event: MessageEvent<Query>) => postMessage(answerTo(event.data)));

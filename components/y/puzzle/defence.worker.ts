import type { Query } from "@/lib/games/y/puzzles/solution";
import { answerTo } from "./answer";

addEventListener("message", (event: MessageEvent<Query>) => postMessage(answerTo(event.data)));

import { answerTo, type Query } from "@/lib/games/y/puzzles/solution";

addEventListener("message", (event: MessageEvent<Query>) => postMessage(answerTo(event.data)));

import { respond, type Query } from "@/lib/games/y/puzzles/defence";

addEventListener("message", (event: MessageEvent<Query>) => postMessage(respond(event.data)));

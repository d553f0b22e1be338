import { answerDaily } from "@/lib/server/games/versus/daily";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(answerDaily);

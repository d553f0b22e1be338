import { answerSurvival } from "@/lib/server/games/versus/solo";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(answerSurvival);

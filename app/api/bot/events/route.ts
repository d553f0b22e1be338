import { botEvents } from "@/lib/server/endpoints/bot-events";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(botEvents);

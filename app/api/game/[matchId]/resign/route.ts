import { resignSolo } from "@/lib/server/games/versus/summary";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(resignSolo);

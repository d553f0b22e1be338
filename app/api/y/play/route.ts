import { play } from "@/lib/server/games/y/endpoints";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(play);

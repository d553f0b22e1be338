import { playAtRoot } from "@/lib/server/games/y/endpoints";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(playAtRoot);

import { place } from "@/lib/server/games/fleet/endpoints";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(place);

import { play } from "@/lib/server/endpoints/y";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(play);

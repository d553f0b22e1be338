import { replay } from "@/lib/server/endpoints/matches";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(replay);

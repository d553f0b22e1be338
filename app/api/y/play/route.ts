import { play } from "@/lib/server/endpoints/y";
import { route } from "@/lib/server/http/route";

export const GET = route(play);

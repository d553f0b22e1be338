import { chooseMove } from "@/lib/server/endpoints/y";
import { route } from "@/lib/server/http/route";

export const POST = route(chooseMove);

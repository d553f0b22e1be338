import { quick } from "@/lib/server/endpoints/entering";
import { route } from "@/lib/server/http/route";

export const POST = route(quick);

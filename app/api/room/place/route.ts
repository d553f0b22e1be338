import { place } from "@/lib/server/endpoints/fleet";
import { route } from "@/lib/server/http/route";

export const POST = route(place);

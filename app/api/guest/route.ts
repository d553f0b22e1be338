import { guest } from "@/lib/server/endpoints/guest";
import { route } from "@/lib/server/http/route";

export const POST = route(guest);

import { guest } from "@/lib/server/endpoints/guest";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(guest);

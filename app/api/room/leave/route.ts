import { leave } from "@/lib/server/endpoints/playing";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(leave);

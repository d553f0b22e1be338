import { health } from "@/lib/server/endpoints/health";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(health);

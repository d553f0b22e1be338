import { act } from "@/lib/server/endpoints/playing";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(act);

import { openApi } from "@/lib/server/endpoints/openapi";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(openApi);

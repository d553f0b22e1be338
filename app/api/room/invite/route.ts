import { invite } from "@/lib/server/endpoints/entering";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(invite);

import { deletePack } from "@/lib/server/endpoints/packs";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(deletePack);

import { linkedPack } from "@/lib/server/endpoints/packs";
import { route } from "@/lib/server/http/route";

export { OPTIONS } from "@/lib/server/http/cors";
export const GET = route(linkedPack);

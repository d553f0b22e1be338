import { createPack, myPacks } from "@/lib/server/endpoints/packs";
import { route } from "@/lib/server/http/route";

export { OPTIONS } from "@/lib/server/http/cors";
export const GET = route(myPacks);
export const POST = route(createPack);

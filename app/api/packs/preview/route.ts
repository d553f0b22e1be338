import { previewPack } from "@/lib/server/endpoints/pack-preview";
import { route } from "@/lib/server/http/route";

export { OPTIONS } from "@/lib/server/http/cors";
export const POST = route(previewPack);

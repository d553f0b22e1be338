import { previewPack } from "@/lib/server/endpoints/pack-preview";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(previewPack);

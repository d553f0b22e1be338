import { upload } from "@/lib/server/endpoints/matches";
import { route } from "@/lib/server/http/route";

export const POST = route(upload);

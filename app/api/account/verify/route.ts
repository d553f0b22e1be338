import { verify } from "@/lib/server/endpoints/signing-in";
import { route } from "@/lib/server/http/route";

export const POST = route(verify);

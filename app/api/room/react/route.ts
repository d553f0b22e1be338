import { react } from "@/lib/server/endpoints/playing";
import { route } from "@/lib/server/http/route";

export const POST = route(react);

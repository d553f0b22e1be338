import { today } from "@/lib/server/endpoints/daily";
import { route } from "@/lib/server/http/route";

export { OPTIONS } from "@/lib/server/http/cors";
export const GET = route(today);

import { reportQuestion } from "@/lib/server/endpoints/reports";
import { route } from "@/lib/server/http/route";

export { OPTIONS } from "@/lib/server/http/cors";
export const POST = route(reportQuestion);

import { unknownRoute } from "@/lib/server/endpoints/unknown";
import { route } from "@/lib/server/http/route";

export const GET = route(unknownRoute);
export const POST = GET;

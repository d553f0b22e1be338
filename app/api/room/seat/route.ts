import { seat } from "@/lib/server/endpoints/seating";
import { route } from "@/lib/server/http/route";

export const POST = route(seat);

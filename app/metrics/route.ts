import { metrics } from "@/lib/server/endpoints/metrics";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(metrics);

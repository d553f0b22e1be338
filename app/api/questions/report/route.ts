import { reportQuestion } from "@/lib/server/endpoints/reports";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(reportQuestion);

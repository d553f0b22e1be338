import { register } from "@/lib/server/endpoints/signing-in";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(register);

import { browserSession } from "@/lib/server/http/browser-session";
import { route } from "@/lib/server/http/route";

export const { PUT, PATCH, DELETE } = route();
export { browserSession as GET, browserSession as POST };

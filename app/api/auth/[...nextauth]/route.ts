export { browserSession as GET, browserSession as POST } from "@/lib/server/http/browser-session";

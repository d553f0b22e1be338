export { browserSession as GET, browserSession as POST } from "@/lib/server/http/browser-session";
export { DELETE, PATCH, PUT } from "@/lib/server/http/next-handlers";

export { DELETE, GET, OPTIONS, PATCH, POST, PUT } from "@/lib/server/http/next-handlers";

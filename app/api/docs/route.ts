import { viewerPage } from "@/lib/server/openapi/swagger-ui";

export const dynamic = "force-static";

export const GET = viewerPage;

import { VIEWER_FILES, viewerFile } from "@/lib/server/openapi/swagger-ui";

type Params = { file: string };

export const dynamic = "force-static";
export const dynamicParams = false;

export function generateStaticParams(): Params[] {
  return Object.keys(VIEWER_FILES).map((file) => ({ file }));
}

export async function GET(_: Request, { params }: { params: Promise<Params> }): Promise<Response> {
  return viewerFile((await params).file);
}

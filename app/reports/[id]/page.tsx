import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Report } from "@/components/reports/Report";

export const metadata: Metadata = { robots: { index: false } };

export default async function Page({ params }: PageProps<"/reports/[id]">): Promise<ReactNode> {
  const { id } = await params;
  return <Report key={id} matchId={id} />;
}

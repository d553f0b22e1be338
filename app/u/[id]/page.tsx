import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { PublicProfile } from "@/components/profile/PublicProfile";

export default async function Page({ params }: PageProps<"/u/[id]">): Promise<ReactNode> {
  const { id } = await params;
  return /^[\w-]{1,64}$/.test(id) ? <PublicProfile id={id} /> : notFound();
}

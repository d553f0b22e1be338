import type { ReactNode } from "react";
import { TAUGHT } from "@/components/catalog/listings";
import { Learn } from "@/components/pages/Learn";
import { gameNamedBy, type GameParams } from "../../gameParams";

export default async function Page({ params }: GameParams): Promise<ReactNode> {
  return <Learn gameId={await gameNamedBy(params, TAUGHT)} />;
}

import type { ReactElement } from "react";
import { RoomRulesChips } from "@/components/room/PlayersBar";
import type { GameScreenProps } from "@/lib/client/session";
import { RulesChips } from "./rules";

export function RulesInForce({
  session,
  className,
}: GameScreenProps & { className: string | undefined }): ReactElement {
  return (
    <div className={`flex flex-wrap gap-1 max-md:*:px-1.5 max-md:*:text-[0.6875rem] ${className}`}>
      <RulesChips rules={session.view.rules} />
      <RoomRulesChips session={session} />
    </div>
  );
}

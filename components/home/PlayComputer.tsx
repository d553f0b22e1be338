import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { homeMessages } from "@/lib/i18n/home";
import { clearFinishedRoom, useLocalRooms } from "@/store/localRooms";

type Props = { gameId: string; size?: "large"; label?: string };

export function PlayComputer({ gameId, size, label }: Props): ReactNode {
  const { playComputer } = useMessages(appMessages);
  const { resume } = useMessages(homeMessages);
  const playing = useLocalRooms(({ rooms }) => rooms[gameId]?.stage === "playing");
  return (
    <ButtonLink
      variant="primary"
      size={size}
      href={`/solo/${gameId}`}
      onClick={() => clearFinishedRoom(gameId)}
    >
      <Play className="fill-current" />
      {label ?? (playing ? resume : playComputer)}
    </ButtonLink>
  );
}

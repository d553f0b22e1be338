import { Eye, Settings } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { gameBox } from "@/components/catalog/games";
import { ButtonLink } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { roomMessages } from "@/lib/i18n/room";
import { useUnsaved } from "@/store/storage";
import { MuteReactions } from "./reactions";
import type { GameScreenProps } from "./session";
import { TableMenu } from "./TableMenu";

/** A game on this device never needs the QR encoder. */
const Invite = dynamic(async () => (await import("./Invite")).Invite);

/** A room's menu: online it invites spectators, and on the device it leads to the settings. */
export function Options({ session: { view, device } }: GameScreenProps): ReactNode {
  const t = useMessages(roomMessages);
  const unsaved = useUnsaved();
  const { HowToPlay } = gameBox(view.game);

  if (device) {
    return (
      <TableMenu
        HowToPlay={HowToPlay}
        settings={unsaved && <p className="font-bold text-danger">{t.unsaved}</p>}
      >
        <ButtonLink href="/settings">
          <Settings />
          {t.levelAndRules}
        </ButtonLink>
      </TableMenu>
    );
  }
  const content = (
    <>
      <p>{t.watchHint}</p>
      <Invite code={view.code} />
    </>
  );
  return (
    <TableMenu
      HowToPlay={HowToPlay}
      settings={<MuteReactions />}
      page={{ title: t.watchTitle, icon: <Eye />, content }}
    />
  );
}

import type { ReactNode } from "react";
import { gameInfo, GAMES } from "@/components/catalog/games";
import { gameParts } from "@/components/catalog/parts";
import { recordOf } from "@/components/catalog/records";
import { Badge } from "@/components/profile/Badge";
import { Rating } from "@/components/profile/Rating";
import { Button } from "@/components/ui/Button";
import { FailureToast } from "@/components/ui/FailureToast";
import { Panel } from "@/components/ui/Page";
import { useOnlineBots } from "@/hooks/replies";
import { useComputerRoom, type RoomPlan } from "@/hooks/useComputerRoom";
import { useMessages } from "@/hooks/useMessages";
import type { OnlineBot } from "@/lib/api/bots";
import type { EnteredReply } from "@/lib/api/rooms";
import { api, type Reply } from "@/lib/client/api";
import { entropy } from "@/lib/client/entropy";
import { withQuickRetries } from "@/lib/client/retry";
import { botMessages } from "@/lib/i18n/bots";
import { profileMessages } from "@/lib/i18n/profile";
import { COMPUTER_PAUSE_MS } from "@/store/settings";

/** A button for each game that a bot plays, which challenges it. */
export function ChallengeButtons({ bot }: { bot: OnlineBot }): ReactNode {
  const t = useMessages(botMessages);
  return (
    <div
      role="group"
      aria-label={t.challenge(bot.name)}
      className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-2.5"
    >
      {GAMES.filter(({ id }) => bot.games.includes(id)).map(({ id }) => (
        <ChallengeButton key={id} bot={bot} game={id} />
      ))}
    </div>
  );
}

function ChallengeButton({ bot, game }: { bot: OnlineBot; game: string }): ReactNode {
  const { texts, players, ownPace } = gameInfo(game);
  const { name } = useMessages(texts);
  const profile = useMessages(profileMessages);
  const record = recordOf(game);
  const rating = bot.ratings[game];

  async function challenge(plan: RoomPlan): Promise<Reply<EnteredReply>> {
    const reply = await api.post("/api/challenge", { ...plan, bot: bot.id });
    if (reply.ok && players === "teams") {
      // The bot takes the first free seat. Moving to the last puts the player on the other team.
      const { code, view } = reply.value;
      const id = entropy.id();
      await withQuickRetries(() =>
        api.command(code, { type: "move", seat: view.players.length - 1 }, id),
      );
    }
    return reply;
  }

  const { busy, open } = useComputerRoom(
    (settings) => ({
      game,
      rules: {
        ...gameParts(game).initialRules?.(settings),
        // The pause is for the computer that may take the seat if the bot declines.
        ...(!ownPace && { computerPauseMs: COMPUTER_PAUSE_MS.normal }),
      },
    }),
    challenge,
  );
  return (
    <Button
      className="min-h-13 px-1.5! text-left! text-sm"
      leaving={busy}
      onClick={() => void open()}
    >
      {record && <Badge game={record} className="size-9" />}
      <span className="min-w-0 flex-1">
        {name}{" "}
        {rating && (
          <span className="block text-brass-ink">
            <span className="sr-only">{profile.rating} </span>
            <Rating {...rating} />
          </span>
        )}
      </span>
    </Button>
  );
}

/** The buttons that challenge a bot, for its profile. They are shown only while it is online. */
export function ChallengePanel({ id }: { id: string }): ReactNode {
  const t = useMessages(botMessages);
  const bot = useOnlineBots().value?.bots.find((each) => each.id === id);
  return (
    bot && (
      <Panel title={t.challengeIt}>
        <ChallengeButtons bot={bot} />
        <FailureToast />
      </Panel>
    )
  );
}

import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/Button";
import { Name } from "@/components/ui/Name";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { ProfileReply } from "@/lib/api/records";
import { profileMessages } from "@/lib/i18n/profile";

type Props = { name: string; profile: ProfileReply | null; guest?: boolean; children?: ReactNode };

/** The top of a profile: the player's name and totals. The children are its buttons. */
export function ProfileHeader({ name, profile, guest, children }: Props): ReactNode {
  const t = useMessages(profileMessages);
  const locale = useLocale();
  const [initial] = new Intl.Segmenter().segment(name);
  const played = Object.values(profile?.games ?? {}).reduce((sum, game) => sum + game.played, 0);
  const owner = profile?.player.owner;
  const since = profile?.player.since;
  const month = since && new Date(since).toLocaleString(locale, { month: "long", year: "numeric" });
  return (
    <div className="navy-card flex flex-col gap-4 p-5 sm:p-7 md:flex-row md:items-center">
      <div className="flex min-w-0 flex-1 items-center gap-4">
        <span
          aria-hidden
          className="grid size-16 shrink-0 place-items-center overflow-hidden rounded-full bg-brass font-display text-3xl font-bold text-on-brass uppercase shadow-brass sm:size-20 sm:text-4xl"
        >
          {owner ? <Bot className="size-3/5" /> : initial?.segment}
        </span>
        <div className="min-w-0">
          <h1 className="font-display text-2xl font-bold wrap-anywhere sm:text-4xl">
            <bdi>{name}</bdi>
          </h1>
          {owner && (
            <p className="flex gap-1.5 font-bold whitespace-nowrap">
              {t.botOf}{" "}
              <Link href={`/u/${owner.id}`} className="flex min-w-0 rounded-sm text-brass-light">
                <Name className="underline underline-offset-2">{owner.name}</Name>
              </Link>
            </p>
          )}
          <p className="flex min-h-6 flex-wrap gap-x-4 text-on-navy-soft">
            {played > 0 && <span className="font-bold text-brass-light">{t.matches(played)} </span>}
            <span>{guest ? t.asGuest : month && (owner ? t.botSince : t.since)(month)}</span>
          </p>
        </div>
      </div>
      {children}
    </div>
  );
}

import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { GameEntry } from "@/components/catalog/contract";
import { folderOf } from "@/components/catalog/games";
import { Link } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { homeMessages } from "@/lib/i18n/home";

/** The picture of each line of the catalog, by its id. */
export type Pictures = Readonly<Record<string, ReactNode>>;

type Props = {
  game: GameEntry;
  pictures: Pictures;
  href: string;
  place: string;
  /** Takes the place of the game's name. */
  kind?: string;
  ownTurn?: boolean;
  children: ReactNode;
};

/** A row of "Your games", which leads back to the game. */
export function GameRow({
  game: { id, texts },
  pictures,
  href,
  place,
  kind,
  ownTurn,
  children,
}: Props): ReactNode {
  const t = useMessages(homeMessages);
  const { name } = useMessages(texts);
  return (
    <li>
      <Link
        href={href}
        className="flex items-center gap-2.5 rounded-xl border border-line bg-raised p-2 hover:border-brass"
      >
        <span className="size-12 shrink-0 overflow-hidden rounded-lg">
          {pictures[folderOf(id)]}
        </span>
        <span className="min-w-0 flex-1 leading-tight">
          <span className="block font-bold">{children}</span>
          <span className="text-sm text-ink-soft">
            {kind ?? name} · {place}
          </span>
        </span>
        {ownTurn ? (
          <span className="shrink-0 rounded-full bg-brass px-2 py-0.5 text-xs font-bold text-on-brass">
            {t.yourTurn}
          </span>
        ) : (
          <ChevronRight className="shrink-0 text-ink-soft" />
        )}
      </Link>
    </li>
  );
}

import {
  CircleHelp,
  Apple,
  Landmark,
  FlaskConical,
  Globe,
  Orbit,
  Trophy,
  Users,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { usePackName } from "@/components/questions/source";
import { useMessages } from "@/hooks/useMessages";
import { CATEGORIES, type Category as Known } from "@/lib/games/questions/dealing";
import { categoryNames } from "@/lib/i18n/categories";

const ICONS: Readonly<Record<Known, LucideIcon>> = {
  geography: Globe,
  people: Users,
  history: Landmark,
  food: Apple,
  space: Orbit,
  science: FlaskConical,
  sport: Trophy,
};

/**
 * The bank's category of that id. A pack's categories are its maker's own words, even if they
 * match.
 */
function useKnown(id: string): Known | undefined {
  return usePackName() === null ? CATEGORIES.find((each) => each === id) : undefined;
}

export function CategoryIcon({ id, className }: { id: string; className?: string }): ReactNode {
  const known = useKnown(id);
  const Icon = known ? ICONS[known] : CircleHelp;
  return <Icon className={className} />;
}

/** A category that this release does not know is shown as it came. */
export function Category({ id }: { id: string }): ReactNode {
  const names = useMessages(categoryNames);
  const known = useKnown(id);
  return (
    <span className="flex min-w-0 items-center gap-1.5">
      <CategoryIcon id={id} className="size-4 shrink-0" />
      <bdi className="truncate">{known ? names[known] : id}</bdi>
    </span>
  );
}

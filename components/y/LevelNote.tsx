import type { ReactNode } from "react";
import type { LevelNoteProps } from "@/components/catalog/contract";
import { useMessages } from "@/hooks/useMessages";
import { yLevelMessages } from "@/lib/i18n/y-rules";
import { chosenRules } from "./chosenRules";

export default function LevelNote({ level, rules }: LevelNoteProps): ReactNode {
  const t = useMessages(yLevelMessages);
  return level === "max" && chosenRules(rules).variant !== "classic" ? t.maxInVariant : t[level];
}

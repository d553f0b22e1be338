import type { ReactNode } from "react";
import type { LevelNoteProps } from "@/components/catalog/contract";
import { useMessages } from "@/hooks/useMessages";
import { yLevelTexts } from "@/lib/i18n/y-rules";

export default function LevelNote({ level }: LevelNoteProps): ReactNode {
  return useMessages(yLevelTexts)[level];
}

import { Clover, Hand, Handshake, Heart, Sparkles, Zap, type LucideIcon } from "lucide-react";
import type { Reaction } from "@/lib/rooms/reactions";

export const REACTION_ICONS: Readonly<Record<Reaction, LucideIcon>> = {
  hello: Hand,
  "good-luck": Clover,
  nice: Sparkles,
  oops: Zap,
  thanks: Heart,
  "good-game": Handshake,
};

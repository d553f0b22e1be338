import type { Cover } from "@/components/catalog/contract";
import { cover } from "@/components/pages/cover";
import type { SoloMode } from "@/lib/games/versus/wire";
import { eachLanguage } from "@/lib/i18n/messages";
import { soloMessages } from "@/lib/i18n/versus-solo";
import { GameArt } from "./art/GameArt";

export function soloCover(mode: SoloMode | "daily"): Cover {
  const texts = eachLanguage(soloMessages, ({ modes }) => modes[mode]);
  const brief = eachLanguage(texts, ({ tagline, rules }) => `${tagline} ${rules}`);
  return cover(<GameArt className="size-full" />, texts, brief);
}

import { gameSplash } from "@/components/pages/splashes";
import type { Splash } from "@/components/pages/WithSplash";
import type { SoloMode } from "@/lib/games/versus/wire";
import { eachLanguage } from "@/lib/i18n/messages";
import { soloMessages } from "@/lib/i18n/versus-solo";

export function soloSplash(mode: SoloMode | "daily"): Splash {
  const texts = eachLanguage(soloMessages, ({ modes }) => modes[mode]);
  const intro = eachLanguage(texts, ({ tagline, rules }) => `${tagline} ${rules}`);
  return gameSplash(mode, texts, intro);
}

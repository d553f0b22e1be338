import type { ReactNode } from "react";
import { gameSplash } from "@/components/pages/splashes";
import { WithSplash } from "@/components/pages/WithSplash";
import { AnalysisPage } from "@/components/y/review/AnalysisPage";
import { eachLanguage } from "@/lib/i18n/messages";
import { yReviewMessages } from "@/lib/i18n/y-review";

const NAMES = eachLanguage(yReviewMessages, ({ analysis }) => ({ name: analysis }));
const SPLASH = gameSplash("y", NAMES, {
  en: "Play both colours, or paste a position or a game as YEN or YGN. The board shows where the computer would play, and what it makes of each side’s chances.",
  es: "Juega con los dos colores, o pega una posición o una partida en YEN o YGN. El tablero muestra dónde jugaría el ordenador y qué opciones le da a cada bando.",
});

export default function Page(): ReactNode {
  return (
    <WithSplash splash={SPLASH}>
      <AnalysisPage />
    </WithSplash>
  );
}

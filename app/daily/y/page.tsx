import type { ReactNode } from "react";
import { gameSplash } from "@/components/pages/splashes";
import { WithSplash } from "@/components/pages/WithSplash";
import { DailyPuzzle } from "@/components/y/puzzle/DailyPuzzle";
import { puzzleMessages } from "@/lib/i18n/y-puzzle";

const SPLASH = gameSplash("y", puzzleMessages, {
  en: "You play Blue, and only one move wins. Find it, and then join all three sides with one chain against the computer’s defence. Everyone has the same puzzle today.",
  es: "Juegas con azul y solo una jugada gana. Encuéntrala y une los tres lados con una sola cadena contra la defensa del ordenador. Hoy todo el mundo tiene el mismo problema.",
});

export default function Page(): ReactNode {
  return (
    <WithSplash splash={SPLASH}>
      <DailyPuzzle />
    </WithSplash>
  );
}

import { cover } from "@/components/pages/cover";
import { eachLanguage } from "@/lib/i18n/messages";
import { puzzleMessages } from "@/lib/i18n/y-puzzle";
import { yReviewMessages } from "@/lib/i18n/y-review";
import { GameArt } from "./art/GameArt";
import { yListing } from "./listing";

const picture = <GameArt className="size-full" />;

export const yCover = cover(picture, yListing.texts, {
  en: "Take turns to place a stone on a free cell. Your stones that touch form a chain, and the first chain to join all three sides wins. A corner counts for both of its sides.",
  es: "Poned por turnos una piedra en una casilla libre. Tus piedras que se tocan forman una cadena, y gana la primera que una los tres lados. Una esquina cuenta para sus dos lados.",
});

export const puzzleCover = cover(picture, puzzleMessages, {
  en: "You play Blue, and only one move wins. Find it, and then join all three sides with one chain against the computer’s defence. Everyone has the same puzzle today.",
  es: "Juegas con azul y solo una jugada gana. Encuéntrala y une los tres lados con una sola cadena contra la defensa del ordenador. Hoy todo el mundo tiene el mismo problema.",
});

export const analysisCover = cover(
  picture,
  eachLanguage(yReviewMessages, ({ analysis }) => ({ name: analysis })),
  {
    en: "Play both colours, or paste a position or a game as YEN or YGN. The board shows where the computer would play, and what it makes of each side’s chances.",
    es: "Juega con los dos colores, o pega una posición o una partida en YEN o YGN. El tablero muestra dónde jugaría el ordenador y qué opciones le da a cada bando.",
  },
);

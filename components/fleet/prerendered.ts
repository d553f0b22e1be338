import type { Prerendered } from "@/components/catalog/contract";

export const prerendered: Prerendered = {
  intro: {
    en: "Each of you hides five ships on a chart of ten squares by ten. Then take turns to fire at the other’s waters. The first to sink all five wins.",
    es: "Cada uno esconde cinco barcos en una carta de diez por diez. Después, disparad por turnos a las aguas del otro. Gana quien hunda antes los cinco.",
  },
};

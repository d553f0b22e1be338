import { messages } from "./messages";

/** Every Spanish adjective here has one form for both genders. No pair has more than 20 letters. */
export const generatedNames = messages({
  en: {
    animals:
      "Otter Panda Fox Owl Tiger Koala Lynx Falcon Dolphin Llama Penguin Beaver Toucan Jaguar Wolf Seal Zebra Condor Gecko Lemur Bison Puma Swan Squirrel Hedgehog Octopus",
    adjectives:
      "Brave Swift Merry Kind Clever Bright Calm Bold Loyal Nimble Mighty Noble Patient Polar Solar Lunar Royal Elegant Lucky Jolly Keen Sunny",
    name: (animal: string, adjective: string) => `${adjective} ${animal}`,
  },
  es: {
    animals:
      "Nutria Panda Búho Tigre Koala Lince Halcón Delfín Llama Pingüino Castor Tucán Jaguar Lobo Cebra Cóndor Lémur Bisonte Puma Cisne Ardilla Erizo Pulpo Colibrí Águila Gacela",
    adjectives:
      "Valiente Veloz Alegre Amable Genial Brillante Audaz Leal Ágil Fuerte Noble Paciente Polar Solar Lunar Real Elegante Feliz Sagaz Tenaz Libre Estelar",
    name: (animal: string, adjective: string) => `${animal} ${adjective}`,
  },
});

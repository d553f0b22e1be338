import { create } from "zustand";
import { appearanceCookies, chosenAppearance, type Appearance } from "@/lib/client/appearance";

/** What has been chosen in this browser. Anything not chosen is left to the server. */
export const useAppearanceStore = create<Partial<Appearance>>(() =>
  typeof document === "undefined" ? {} : chosenAppearance(document.cookie),
);

export function chooseAppearance(choice: Partial<Appearance>): void {
  for (const cookie of appearanceCookies(choice)) document.cookie = cookie;
  useAppearanceStore.setState(choice);
}

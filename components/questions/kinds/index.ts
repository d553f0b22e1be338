import type * as z from "zod";
import type { AnyKind, AskedQuestion, Guess, PackQuestion } from "@/lib/games/questions/kinds";
import { binary, multiple } from "./choice";
import type { KindUi, PackUi } from "./contract";
import { number } from "./number";
import { order } from "./order";
import { poll } from "./poll";
import { select } from "./select";
import { typed } from "./typed";

type UiOf<Kind extends AnyKind> = KindUi<z.infer<Kind["schemas"]["guess"]>> & {
  name: Kind["name"];
} & (Kind extends { pack: { schema: infer Schema } } ? { pack: PackUi<z.infer<Schema>> } : unknown);

/** The component for each `type` of question in a view. A missing one fails the type check. */
export const KIND_UI: Readonly<
  Record<AskedQuestion["type"], KindUi<Guess> & { pack?: PackUi<PackQuestion> }>
> = {
  BINARY: binary,
  MULTIPLE: multiple,
  SELECT: select,
  POLL: poll,
  NUMERIC: number,
  TYPED: typed,
  ORDER: order,
} satisfies { [Kind in AnyKind as z.infer<Kind["schemas"]["asked"]>["type"]]: UiOf<Kind> };

export function packUiOf(kind: AnyKind["name"]): PackUi<PackQuestion> {
  const ui = Object.values(KIND_UI).find(({ name }) => name === kind)?.pack;
  if (!ui) throw new Error(`A pack cannot hold a ${kind}`);
  return ui;
}

import type { ModeGroup } from "@/components/questions/mode";
import { CATALOG, findFile } from "./games";

const FILES = import.meta.glob<{ packModes: ModeGroup }>("../*/packModes.tsx", { eager: true });

/** The games that can take their questions from a pack. */
export const PACK_GROUPS = CATALOG.flatMap(({ id }) => findFile(FILES, id)?.packModes ?? []);

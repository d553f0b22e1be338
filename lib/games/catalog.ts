import { fleet } from "./fleet";
import type { Catalog } from "./game";
import { y } from "./y";

export const catalog: Catalog = [fleet, y];

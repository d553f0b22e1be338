import { fleet } from "./fleet";
import type { Catalog } from "./game";

export const catalog: Catalog = [fleet];

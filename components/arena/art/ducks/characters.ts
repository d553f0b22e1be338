import type { Duckie } from "@/lib/games/arena/names";
import { bastion } from "./bastion";
import type { Character } from "./character";
import { ember } from "./ember";
import { patch } from "./patch";
import { sparky } from "./sparky";

export const CHARACTERS: Readonly<Record<Duckie, Character>> = { ember, bastion, sparky, patch };

import { PACK_LIMITS } from "../../questions/pack-limits";

export const PARTY_LIMITS = {
  seats: 500,
  questions: PACK_LIMITS.inOneMatch,
  teams: 8,
  /** How long homework can stay open. */
  days: 30,
  /** How many places a phone is shown. */
  leaders: 5,
  /** The most players whose every answer is in a presenter's last view. */
  listed: 12,
} as const;

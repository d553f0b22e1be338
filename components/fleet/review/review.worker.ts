import { judgeVolleys, type JudgedVolley } from "@/lib/games/fleet/review/volleys";
import type { FleetRules, Shot } from "@/lib/games/fleet/schemas";
import type { Seat } from "@/lib/games/game";

export type ReviewRequest = { rules: FleetRules; shotsBySeat: Shot[][] };
export type ReviewReply = { seat: Seat; volley: JudgedVolley };

addEventListener("message", ({ data: { rules, shotsBySeat } }: MessageEvent<ReviewRequest>) => {
  for (const [seat, shots] of shotsBySeat.entries()) {
    for (const volley of judgeVolleys(shots, rules))
      postMessage({ seat, volley } satisfies ReviewReply);
  }
});

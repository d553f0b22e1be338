import * as z from "zod";

const readiness = z.enum(["ready", "not-configured", "unreachable"]);
export const healthReply = z
  .object({
    status: z.enum(["ok", "solo-only", "degraded"]),
    solo: z.literal("ready"),
    multiplayer: readiness,
    database: readiness,
    roundTripMs: z.number().nullable(),
    version: z.string(),
    message: z.string().optional().describe("What is wrong, and which settings would mend it."),
    missing: z
      .array(z.object({ setting: z.string(), effect: z.string() }))
      .optional()
      .describe("Each setting that the site lacks, and what follows from that."),
  })
  .meta({ id: "Health" });

export type Readiness = z.infer<typeof readiness>;
export type HealthReply = z.infer<typeof healthReply>;

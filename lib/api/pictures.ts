import * as z from "zod";

export const PICTURE_TYPES = ["image/jpeg", "image/png", "image/webp", "image/gif"] as const;

export const storedPicture = z
  .object({
    url: z.string().describe("The picture's path on this site, for a question's `picture.url`."),
    type: z.enum(PICTURE_TYPES).describe("Its type, judged from its bytes."),
    bytes: z.int().describe("How much of its owner's quota it takes."),
  })
  .meta({ id: "StoredPicture" });

export const pictureReply = z.object({ picture: storedPicture });

export type StoredPicture = z.infer<typeof storedPicture>;

import * as z from "zod";
import type { PreviewReply } from "../../api/packs";
import { questionFields } from "./fields";
import { keptFile } from "./kept-file";
import { isLaidOutAlike, layout, layoutOf, needsLayout, type Layout } from "./layout";
import { changes, fileRowsOf, keysInNewFile } from "./preview-rows";

/** A file that is being checked before it is saved as a pack, and all that was done to it so far. */
export const packImport = z.object({
  file: keptFile,
  /** Null for pasted text. */
  fileName: z.string().nullable(),
  /** The pack's name, once one has been typed. */
  name: z.string().nullable(),
  /** The layout that was confirmed, if one was. */
  layout: layout.nullable(),
  /** The layout that is being tried, while the columns are on the screen. */
  trial: z.object({ layout, isRequired: z.boolean() }).nullable(),
  changes,
  /** The question that is being mended, and its row's key. */
  open: z.object({ key: z.string(), fields: questionFields }).nullable(),
});

export type PackImport = z.infer<typeof packImport>;
export type Work = Omit<PackImport, "file" | "fileName">;

/** A file as the server read it, with the layout that it was told to use. */
export type Reading = { reply: PreviewReply; layout: Layout | null };

/**
 * The work with which a new file's preview begins. It takes over what still applies of the `earlier`
 * file's, whose reply is null if that file is gone. `lost` counts the changes that do not apply.
 */
export function workFor(
  { reply, layout }: Reading,
  earlier?: { work: Work; reply: PreviewReply | null },
): { work: Work; lost: number } {
  const trial = needsLayout(reply) ? { layout: layoutOf(reply), isRequired: true } : null;
  const fresh = { name: null, layout, trial, changes: {}, open: null };
  if (!earlier) return { work: fresh, lost: 0 };

  const { name, changes, open } = earlier.work;
  const isAlike = earlier.reply !== null && isLaidOutAlike(earlier.reply, reply);
  const rows = fileRowsOf(reply);
  const moved = keysInNewFile(earlier.reply ? fileRowsOf(earlier.reply) : rows, rows);
  const kept = Object.entries(changes).flatMap(([key, change]) => {
    const next = moved.get(key);
    return next === undefined ? [] : [[next, change] as const];
  });
  const openKey = open && moved.get(open.key);
  return {
    work: {
      ...fresh,
      name,
      trial: (isAlike && earlier.work.trial) || trial,
      changes: Object.fromEntries(kept),
      open: open && openKey ? { ...open, key: openKey } : null,
    },
    lost: Object.keys(changes).length - kept.length + Number(open !== null && !openKey),
  };
}

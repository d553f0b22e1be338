"use client";

import type { ReactNode } from "react";
import { create } from "zustand";
import { Confirm } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import { api, type Reply } from "@/lib/client/api";
import type { PackQuestion } from "@/lib/games/questions/kinds";
import { accept, refuse } from "@/lib/games/result";
import { packPictureMessages } from "@/lib/i18n/packs-pictures";
import {
  isInline,
  PICTURE_LIMITS,
  pictureUrlsIn,
  withPictureUrls,
} from "@/lib/questions/packs/pictures";

const MOST_NAMED = 5;

type Uploads = {
  progress?: { done: number; total: number };
  /** The questions whose pictures cannot be opened, while the person decides whether to go on. */
  damaged?: { texts: string[]; answer(goesOn: boolean): void };
};

const useUploads = create<Uploads>(() => ({}));

/** The address that each picture got, so that a save which is tried again goes on where it stopped. */
const uploaded = new WeakMap<object, string>();

/**
 * Shrinks and uploads the pictures that came inside a file, and gives the questions with their
 * addresses. The questions that were passed in do not change, so a failure loses nothing.
 */
export async function uploadPictures(questions: PackQuestion[]): Promise<Reply<PackQuestion[]>> {
  if (pictureUrlsIn(questions).length > PICTURE_LIMITS.inPack) return refuse("too-many-pictures");
  const inline = questions.flatMap(({ picture }) =>
    picture && isInline(picture.url) ? picture : [],
  );
  const urls = new Map<string, string | null>();
  try {
    for (const [done, picture] of inline.entries()) {
      if (urls.has(picture.url)) continue;
      useUploads.setState({ progress: { done, total: inline.length } });
      const known = uploaded.get(picture);
      const stored = known ? accept(known) : await upload(picture.url);
      if (!stored.ok) return stored;
      if (stored.value) uploaded.set(picture, stored.value);
      urls.set(picture.url, stored.value);
    }
    const texts = questions.flatMap(({ text, picture }) =>
      picture && urls.get(picture.url) === null ? text : [],
    );
    const goesOn =
      texts.length === 0 ||
      (await new Promise((answer) => useUploads.setState({ damaged: { texts, answer } }, true)));
    return goesOn ? accept(withPictureUrls(questions, urls)) : refuse("not-a-picture");
  } finally {
    useUploads.setState({}, true);
  }
}

/** The value is null if the picture cannot be opened. */
async function upload(dataUrl: string): Promise<Reply<string | null>> {
  // Most files have no picture, so the page loads without this code.
  const loaded = await Promise.all([
    import("@/lib/client/pictures/shrink"),
    import("@/lib/client/pictures/transfer"),
  ]).catch(() => null);
  if (!loaded) return { ok: false, reason: "offline" };
  const [{ shrink }, { fileIn, uploadPicture }] = loaded;
  const file = fileIn(dataUrl);
  const small = file && (await shrink(file));
  return small ? uploadPicture(api, small) : accept(null);
}

/** Shows how far `uploadPictures` has got, and asks what it needs to ask. */
export function PictureUploads(): ReactNode {
  const t = useMessages(packPictureMessages);
  const { progress, damaged } = useUploads();
  if (damaged) {
    const { texts, answer } = damaged;
    return (
      <Confirm
        title={t.damagedTitle(texts.length)}
        yes={t.saveWithout(texts.length)}
        no={t.cancel}
        onYes={() => answer(true)}
        onNo={() => answer(false)}
      >
        <ul className="list-disc pl-5 font-bold">
          {texts.slice(0, MOST_NAMED).map((text, place) => (
            <li key={place}>
              <bdi className="line-clamp-2 wrap-anywhere">{text}</bdi>
            </li>
          ))}
        </ul>
        {texts.length > MOST_NAMED && <p>{t.more(texts.length - MOST_NAMED)}</p>}
        <p>{t.damagedHint}</p>
      </Confirm>
    );
  }
  return (
    progress && (
      <label className="fixed inset-x-3 top-16 z-40 mx-auto flex max-w-sm flex-col gap-2 rounded-2xl border-2 border-brass bg-paper p-3 font-bold shadow-box">
        {t.uploading(progress.done, progress.total)}
        <progress
          value={progress.done}
          max={progress.total}
          className="h-2 w-full overflow-hidden rounded-full bg-sunken [&::-moz-progress-bar]:bg-brass [&::-webkit-progress-bar]:bg-sunken [&::-webkit-progress-value]:bg-brass"
        />
      </label>
    )
  );
}

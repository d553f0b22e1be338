// Works out what a request's pictures are, and which address each will have. It writes nothing.
import { createHash, createHmac } from "node:crypto";
import { imageDimensionsFromData } from "image-dimensions";
import { PICTURE_TYPES } from "../../api/pictures";
import type { PackQuestion } from "../../games/questions/kinds";
import { accept, refuse, type Accepted } from "../../games/result";
import { packPictureMessages } from "../../i18n/packs-pictures";
import {
  isInline,
  PICTURE_LIMITS,
  PICTURES_PATH,
  pictureUrlsIn,
  withPictureUrls,
} from "../../questions/packs/pictures";
import type { DatabaseCall } from "../accounts/access";
import type { Failure, PlayerCall } from "../http/endpoint";
import { nextSlice } from "../slices";
import { uuidFrom } from "../uuid";
import { findPictures, idsByDigest, idsIn, type Adopted, type Given } from "./store";

/** Only the header is read, so a small file that would unpack to a huge picture costs nothing. */
export function checkPicture(file: Buffer<ArrayBuffer>): Accepted<Given> | Failure {
  if (file.length > PICTURE_LIMITS.bytes) return refuse("picture-too-large");
  const found = imageDimensionsFromData(file);
  const type = PICTURE_TYPES.find((each) => each === `image/${found?.type}`);
  const pixels = found ? found.width * found.height : 0;
  if (!type || pixels === 0) return refuse("not-a-picture");
  if (pixels > PICTURE_LIMITS.pixels) return refuse("picture-too-large");
  const digest = createHash("sha256").update(file).digest("base64url");
  return accept({ type, bytes: file.length, digest, source: file });
}

/**
 * Returns a function that gives each of these pictures its id as the caller's own. The same bytes
 * always get the same id, so a retry makes no copy. Nobody can work one out without the site's secret.
 */
export async function adopterOf(
  { caller, database, services }: DatabaseCall & PlayerCall,
  pictures: readonly Given[],
): Promise<(picture: Given) => Adopted> {
  const digests = pictures.map(({ digest }) => digest);
  const owned = await database.query((db) => idsByDigest(db, caller.id, digests));
  const secret = await services.secret();
  return (picture) => {
    const id = owned.get(picture.digest);
    if (id) return { ...picture, id, isNew: false };
    const hash = createHmac("sha256", secret).update(`picture ${caller.id} ${picture.digest}`);
    return { ...picture, id: uuidFrom(hash.digest("hex")), isNew: true };
  };
}

/**
 * Gives a pack's questions with the caller's own address for each picture, and the pictures to keep.
 * Someone else's is copied, so that it counts in the caller's quota and outlasts the original.
 */
export async function adoptPictures(
  call: DatabaseCall & PlayerCall,
  questions: PackQuestion[],
): Promise<Accepted<{ questions: PackQuestion[]; pictures: Adopted[] }> | Failure> {
  const urls = pictureUrlsIn(questions);
  if (urls.length === 0) return accept({ questions, pictures: [] });
  if (urls.length > PICTURE_LIMITS.inPack) return refuse("too-many-pictures");

  const given = await call.database.query((db) => findPictures(db, idsIn(urls)));
  let bytes = 0;
  for (const [index, { picture }] of questions.entries()) {
    if (!picture) continue;
    const known = given.get(picture.url);
    const checked = known ? accept(known) : await checkInline(picture.url);
    if (!checked.ok)
      return { ...checked, detail: packPictureMessages[call.locale].inQuestion(index + 1) };
    given.set(picture.url, checked.value);
    bytes += checked.value.bytes;
  }
  if (bytes > PICTURE_LIMITS.packBytes) return refuse("too-many-pictures");

  const adopt = await adopterOf(call, [...given.values()]);
  const adopted = [...given].map(([url, picture]) => [url, adopt(picture)] as const);
  const moves = new Map(adopted.map(([url, { id }]) => [url, PICTURES_PATH + id]));
  const distinct = new Map(adopted.map(([, picture]) => [picture.id, picture]));
  return accept({ questions: withPictureUrls(questions, moves), pictures: [...distinct.values()] });
}

async function checkInline(url: string): Promise<Accepted<Given> | Failure> {
  if (!isInline(url)) return refuse("picture-not-found");
  await nextSlice();
  return checkPicture(Buffer.from(url.slice(url.indexOf(",") + 1), "base64"));
}

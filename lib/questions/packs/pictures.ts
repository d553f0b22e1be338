import { MB } from "../../games/questions/pack-limits";

export const PICTURE_LIMITS = {
  /** This and the next are for one picture, as the server takes it. */
  bytes: 2 * MB,
  pixels: 25_000_000,
  /**
   * This and the next are for one pack, and count a picture each time that it is used, as an export
   * repeats it. So any pack's export is within `fileBytes`.
   */
  inPack: 1000,
  packBytes: 60 * MB,
  /** A file of questions with its pictures, which the browser reads by itself. */
  fileBytes: 100 * MB,
  /** This and the next are for each player. */
  kept: 5000,
  quotaBytes: 150 * MB,
  /** How long a picture that is in no pack is kept, for the sake of an unsaved draft. */
  unusedDays: 7,
} as const;

export const PICTURES_PATH = "/api/pictures/";

/** Stands in for the description of a picture that came from a file with none. */
export const UNDESCRIBED = { en: "The question’s picture", es: "La imagen de la pregunta" };

type Illustrated = { picture?: { url: string; alt: string } };

/** Whether the address holds the picture itself, as it does in a file that has just been read. */
export function isInline(url: string): boolean {
  return url.startsWith("data:");
}

/** The address of each question's picture, in order and with repeats. */
export function pictureUrlsIn(questions: readonly Illustrated[]): string[] {
  return questions.flatMap(({ picture }) => picture?.url ?? []);
}

/** Gives each picture its new address, if it has one. Null takes the picture out. */
export function withPictureUrls<Question extends Illustrated>(
  questions: readonly Question[],
  urls: ReadonlyMap<string, string | null>,
): Question[] {
  return questions.map((question) => {
    const { picture } = question;
    const url = picture && urls.get(picture.url);
    if (url === undefined) return question;
    return { ...question, picture: url === null ? undefined : { ...picture, url } };
  });
}

import type { Locale } from "../../../games/game";
import type { Pack } from "../../../games/questions/kinds";
import type { Exported } from "./losses";

export type ExportFormat = {
  readonly id: "csv" | "json" | "gift" | "kahoot";
  /** The same in every language. */
  readonly name: string;
  readonly extension: string;
  /** It holds the pictures themselves, so give its writer a pack that has them as data URLs. */
  readonly holdsPictures?: true;
  /** Loads the format's writer, so that a page which only lists the formats stays light. */
  write(pack: Pack, locale: Locale): Promise<Exported>;
};

export const EXPORT_FORMATS: readonly ExportFormat[] = [
  {
    id: "csv",
    name: "CSV",
    extension: "csv",
    async write({ questions }, locale) {
      const [{ writeCsv }, { fitAll }] = await Promise.all([
        import("../write"),
        import("./losses"),
      ]);
      const { losses } = fitAll(questions, locale, (entry) => ({
        entry,
        changes: { picture: entry.picture },
      }));
      return { content: writeCsv(questions, locale), held: questions.length, losses };
    },
  },
  {
    id: "json",
    name: "JSON",
    extension: "json",
    holdsPictures: true,
    async write(pack) {
      const { writeJson } = await import("../write");
      return { content: writeJson(pack), held: pack.questions.length, losses: [] };
    },
  },
  {
    id: "gift",
    name: "GIFT (Moodle)",
    extension: "txt",
    write: async (pack, locale) => (await import("./gift")).writeGift(pack, locale),
  },
  {
    id: "kahoot",
    name: "Kahoot (xlsx)",
    extension: "xlsx",
    write: async (pack, locale) => (await import("./kahoot")).writeKahoot(pack, locale),
  },
];

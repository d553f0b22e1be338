import { isMedia, relationsOf, walk, type Parts, type Visitor } from "./xml";

/** `url` is a data URL, or else the address of a picture that the workbook only links to. */
export type Picture = { url: string; alt: string };

/** A picture that floats over a sheet, with the cell that its top left corner is in. */
export type Anchored = Picture & {
  line: number;
  column: number;
  /** How far below the top of its row it begins. */
  pointsDown: number;
  /** A file gives either its height or the row where it ends. */
  pointsHigh?: number;
  lastLine?: number;
};

const UNITS_A_POINT = 12_700;
const FILE_NAME = /\.(?:png|jpe?g|gif|webp|bmp)$/i;

/** Finds a workbook's pictures. Each file is encoded once, however often it is shown. */
export class Pictures {
  private readonly urls = new Map<string, string>();
  private readonly drawings = new Set<string>();

  constructor(private readonly parts: Parts) {}

  /** The pictures that float over the sheet at that path. */
  over(sheet: string): Anchored[] {
    const path = relationsOf(this.parts, sheet).get("drawing") ?? "";
    const xml = this.parts.get(path);
    if (!xml || this.drawings.has(path)) return [];
    this.drawings.add(path);
    const targets = relationsOf(this.parts, path);
    const found: Anchored[] = [];
    let anchor: Record<string, number> = {};
    let [corner, field, alt, isPicture] = ["", "", "", false];
    walk(xml, {
      open: (tag, attribute) => {
        field = tag;
        if (tag.endsWith("Anchor")) anchor = {};
        else if (tag === "from" || tag === "to") corner = tag;
        else if (tag === "pic") isPicture = true;
        else if (tag === "cNvPr") alt = attribute("descr") ?? attribute("title") ?? "";
        else if (tag === "ext" && attribute("cy")) anchor.height ??= Number(attribute("cy"));
        else if (tag === "blip" && isPicture) {
          const target = targets.get(attribute("r:embed") ?? attribute("r:link") ?? "");
          const { "from row": row = 0, "from col": column = 0, "from rowOff": down = 0 } = anchor;
          const { "to row": last, height } = anchor;
          if (!target) return;
          found.push({
            ...this.pictureAt(target, alt),
            ...{ line: row + 1, column, pointsDown: down / UNITS_A_POINT },
            ...(height !== undefined && { pointsHigh: height / UNITS_A_POINT }),
            ...(last !== undefined && { lastLine: last + 1 }),
          });
        }
      },
      text(text) {
        if (corner && /^\d+$/.test(text)) anchor[`${corner} ${field}`] = Number(text);
      },
      close(tag) {
        if (tag === corner) corner = "";
        if (tag === "pic") isPicture = false;
      },
    });
    return found;
  }

  /**
   * The pictures that Excel's "Place in Cell" makes the values of cells. A cell names an entry of
   * the metadata, which leads to a rich value, whose structure says which field names the file.
   */
  inCells(): (Picture | undefined)[] {
    const path = "xl/richdata/richvaluerel.xml";
    const targets = relationsOf(this.parts, path);
    const files = this.each(path, "rel", "r:id").map((id) => targets.get(id));
    const structures: string[][] = [];
    this.visit("xl/richdata/rdrichvaluestructure.xml", {
      open(tag, attribute) {
        if (tag === "s") structures.push([]);
        if (tag === "k") structures.at(-1)?.push(attribute("n") ?? "");
      },
    });
    const values: { structure: number; fields: string[] }[] = [];
    this.visit("xl/richdata/rdrichvalue.xml", {
      open(tag, attribute) {
        if (tag === "rv") values.push({ structure: Number(attribute("s")), fields: [] });
        if (tag === "v") values.at(-1)?.fields.push("");
      },
      text(text) {
        const fields = values.at(-1)?.fields;
        if (fields?.at(-1) === "") fields[fields.length - 1] = text.trim();
      },
    });
    const places = structures.map((names) => ({
      file: names.indexOf("_rvRel:LocalImageIdentifier"),
      alt: names.indexOf("Text"),
    }));
    const pictures = values.map(({ structure, fields }) => {
      const { file = -1, alt = -1 } = places[structure] ?? {};
      const target = files[Number(fields[file])];
      return target ? this.pictureAt(target, fields[alt] ?? "") : undefined;
    });
    const blocks = this.each("xl/metadata.xml", "rvb", "i");
    return this.each("xl/metadata.xml", "rc", "v", "valueMetadata").map(
      (block) => pictures[Number(blocks[Number(block)])],
    );
  }

  /** Its type is told later, from its bytes. Some programs give its file's name as its description. */
  private pictureAt(target: string, description: string): Picture {
    const bytes = this.parts.get(target);
    const isFile = bytes !== undefined && isMedia(target);
    const url = this.urls.get(target) ?? (isFile ? `data:;base64,${btoa(bytes)}` : target);
    this.urls.set(target, url);
    return { url, alt: FILE_NAME.test(description) ? "" : description };
  }

  /** One attribute of each such tag in a part, from the tag `after` on. */
  private each(path: string, wanted: string, name: string, after?: string): string[] {
    const values: string[] = [];
    let hasBegun = after === undefined;
    this.visit(path, {
      open(tag, attribute) {
        hasBegun ||= tag === after;
        if (hasBegun && tag === wanted) values.push(attribute(name) ?? "");
      },
    });
    return values;
  }

  private visit(path: string, visitor: Visitor): void {
    const xml = this.parts.get(path);
    if (xml) walk(xml, visitor);
  }
}

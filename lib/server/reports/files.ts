import type { WholeReport } from "../../api/reports";
import type { Locale } from "../../games/game";
import { reportColumns } from "../../i18n/report-columns";
import { workbookPieces } from "../../questions/packs/export/xlsx";
import { csvLines } from "../../questions/packs/write";
import { playerRows, worksheetsOf } from "../../reports/tables";
import { Download } from "../http/download";
import { mapInSlices } from "../slices";

export const FILE_TYPES = {
  csv: "text/csv; charset=utf-8",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

export async function fileOf(
  report: WholeReport,
  format: keyof typeof FILE_TYPES,
  locale: Locale,
): Promise<Download> {
  const pieces =
    format === "csv"
      ? await mapInSlices(csvLines(playerRows(report, locale), locale), (line) => Buffer.from(line))
      : await mapInSlices(workbookPieces(worksheetsOf(report, locale)), (bytes) => bytes);
  const day = new Date(report.startedAt).toISOString().slice(0, "2030-01-01".length);
  const name = `${reportColumns[locale].file}-${day}.${format}`;
  return new Download(name, FILE_TYPES[format], Buffer.concat(pieces));
}

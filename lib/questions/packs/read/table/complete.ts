import { PACK_LIMITS } from "../../limits";
import { namingsOf } from "../answer";
import { columnsOf, type Layout } from "./layout";
import { mostly, NUMBERING, SAMPLE_ROWS, textAt, textsOf, type Row } from "./row";

/** What a header's names leave out or get wrong, put right by the rows under it. */
export function completed(layout: Layout, header: Row, rows: Row[]): Layout {
  const sample = rows.filter((row) => textsOf(row).length > 2).slice(0, SAMPLE_ROWS);
  return withOptions(withWording(layout, sample), header, sample);
}

/** "Question" may head the numbers, with the words in the next column. */
function withWording(layout: Layout, sample: Row[]): Layout {
  const { question } = layout;
  const isNumbers =
    !columnsOf(layout).has(question + 1) &&
    mostly(
      sample,
      (row) => NUMBERING.test(textAt(row, question)) && /\D/.test(textAt(row, question + 1)),
    );
  return isNumbers
    ? { ...layout, question: question + 1, skipped: [...layout.skipped, question] }
    : layout;
}

/** Under names that we do not know, or one name merged across them. Else `2` would be a number. */
function withOptions(layout: Layout, header: Row, sample: Row[]): Layout {
  const { question, list, wrong, answers } = layout;
  const [answer] = answers;
  if (answer === undefined || layout.options.length + wrong.length > 0) return layout;
  const used = columnsOf({ ...layout, list: undefined });
  const between = Array.from({ length: answer }, (_, column) => column).slice(list ?? question);
  const options = between.filter(
    (column) =>
      !used.has(column) && (list === undefined || column === list || !textAt(header, column)),
  );
  const isNamed = (row: Row): boolean => {
    const slots = options.map((column) => textAt(row, column));
    return slots.filter(Boolean).length > 1 && namingsOf(textAt(row, answer), slots).size > 0;
  };
  const isLikely = options.length <= PACK_LIMITS.options && mostly(sample, isNamed);
  return isLikely ? { ...layout, options, list: undefined } : layout;
}

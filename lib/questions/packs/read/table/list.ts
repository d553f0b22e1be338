const QUOTED = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'/g;
const PROGRAMMED = new RegExp(`^\\[\\s*(?:(?:${QUOTED.source})[\\s,]*)+\\]$`);
const LONGEST = 4000;

/** Options in one cell: a program's list, or else split by the first of those separators that it has. */
export function listed(cell: string, separators: RegExp[]): string[] {
  const isProgrammed = cell.length < LONGEST && PROGRAMMED.test(cell);
  if (isProgrammed)
    return Array.from(cell.matchAll(QUOTED), ([, double, single = ""]) =>
      (double ?? single).replace(/\\(["'\\])/g, "$1"),
    );
  const between = separators.find((each) => each.test(cell));
  return (between ? cell.split(between) : [cell]).map((option) => option.trim());
}

export function letterOf(place: number): string {
  return String.fromCharCode("A".charCodeAt(0) + place);
}

/** The place in the alphabet, from 0, of a text's first letter in either case. */
export function placeOfLetter(text: string): number {
  return text.toLowerCase().charCodeAt(0) - "a".charCodeAt(0);
}

/** A spreadsheet's name for a column, counted from 0: A to Z, then AA. */
export function columnName(column: number): string {
  const letter = letterOf(column % 26);
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

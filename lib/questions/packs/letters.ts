export function letterOf(place: number): string {
  return String.fromCharCode("A".charCodeAt(0) + place);
}

/** The place in the alphabet, from 0, of a text's first letter in either case. */
export function placeOfLetter(text: string): number {
  return text.toLowerCase().charCodeAt(0) - "a".charCodeAt(0);
}

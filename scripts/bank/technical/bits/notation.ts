export function binary(value: number, width: number): string {
  return (value & (2 ** width - 1)).toString(2).padStart(width, "0");
}

export function hex(value: number): string {
  return `0x${value.toString(16).toUpperCase().padStart(2, "0")}`;
}

/** The powers of two that add up to a number: "8 + 2 + 1". */
export function powers(value: number): string {
  return [128, 64, 32, 16, 8, 4, 2, 1].filter((power) => value & power).join(" + ");
}

export function reversed(text: string): string {
  return [...text].toReversed().join("");
}

/** A program that gives an expression's lowest bits, written in binary. */
export function inBinary(expression: string, width: number): string {
  return `((${expression}) & ${2 ** width - 1}).toString(2).padStart(${width}, "0")`;
}

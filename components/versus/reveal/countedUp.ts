/** A figure's text, with its first number that far (0 to 1) on its way up from zero. */
export function countedUp(text: string, progress: number): string {
  if (progress >= 1) return text;
  return text.replace(/\d+(?:[.,]\d+)*/, (number) => {
    const digits = number.replace(/\D/g, "");
    const reached = [
      ...BigInt(Math.floor(Number(digits) * progress))
        .toString()
        .padStart(digits.length, "0"),
    ];
    // Its leading zeros stay, as on a meter, so that the text keeps its width.
    return number.replace(/\d/g, () => reached.shift() ?? "0");
  });
}

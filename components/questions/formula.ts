import temml from "temml";
import "temml/dist/Temml-Local.css";

/** Makes MathML of some LaTeX, or throws. Only a page that shows a formula imports this file. */
export function drawFormula(latex: string, isBlock: boolean): MathMLElement {
  const math = document.createElementNS("http://www.w3.org/1998/Math/MathML", "math");
  if (isBlock) math.setAttribute("display", "block");
  // Within a line, a fraction's digits would otherwise be too small to read on a phone.
  math.setAttribute("displaystyle", "true");
  // Without `trust`, a formula can hold no link, picture or style.
  temml.render(latex, math, {
    displayMode: isBlock,
    throwOnError: true,
    trust: false,
    maxSize: [10, 100],
  });
  return math;
}

import packed from "./weights.json";

/** The trained weights are as large as a page's code, so only code that runs the engine may import this. */
export function trainedWeights(): Float32Array {
  return unpackWeights(packed);
}

// Weights as text, which gzip makes a sixth smaller than a list of numbers. Each is rounded, and
// ranked in the order 0, -1, 1, -2, …. A low rank is one character from "#" to "[", and a higher
// one has characters from "]" to "~" before that.

/** A weight is stored as a whole number of 256ths. */
const SCALE = 256;
const LAST = { first: "#".charCodeAt(0), count: 57 };
const LEADING = { first: "]".charCodeAt(0), count: 34 };

export function packWeights(weights: Float32Array): string {
  return Array.from(weights, (weight) => {
    const steps = Math.round(weight * SCALE);
    const rank = steps < 0 ? -2 * steps - 1 : 2 * steps;
    const codes = [LAST.first + (rank % LAST.count)];
    let rest = Math.floor(rank / LAST.count);
    for (; rest > 0; rest = Math.floor((rest - 1) / LEADING.count)) {
      codes.unshift(LEADING.first + ((rest - 1) % LEADING.count));
    }
    return String.fromCharCode(...codes);
  }).join("");
}

export function unpackWeights(text: string): Float32Array {
  const weights: number[] = [];
  let rest = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code >= LEADING.first) {
      rest = rest * LEADING.count + code - LEADING.first + 1;
    } else {
      const rank = rest * LAST.count + code - LAST.first;
      weights.push((rank % 2 === 0 ? rank : -rank - 1) / 2 / SCALE);
      rest = 0;
    }
  }
  return Float32Array.from(weights);
}

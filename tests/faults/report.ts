/** Prints how long the pairs' 503s took, for docs/maintaining/fault-tests.md. No test asserts a speed. */
export function report(fault, pairs) {
  const times = pairs.flatMap(({ line }) => line.refusals).sort((a, b) => a - b);
  const [median, slowest] = [times[times.length >> 1], times.at(-1)].map(Math.round);
  console.log(`${fault}: ${times.length} refused, median ${median} ms, slowest ${slowest} ms`);
}

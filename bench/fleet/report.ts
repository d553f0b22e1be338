import { average } from "./trial";

export function shown(shots: readonly number[]): string {
  const { mean, standardError } = average(shots);
  return `${mean.toFixed(2)} ± ${standardError.toFixed(2)}`;
}

export function printRow(...columns: string[]): void {
  console.log(columns.map((column) => column.padEnd(16)).join(""));
}

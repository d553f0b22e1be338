import { average } from "./fleet-trial";

/** Processor time, which other work on the machine disturbs less than the clock. */
export function timed<Value>(work: () => Value): { value: Value; milliseconds: number } {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  return { value, milliseconds: (user + system) / 1000 };
}

export function shown(shots: readonly number[]): string {
  const { mean, standardError } = average(shots);
  return `${mean.toFixed(2)} ± ${standardError.toFixed(2)}`;
}

export function printRow(...columns: string[]): void {
  console.log(columns.map((column) => column.padEnd(16)).join(""));
}

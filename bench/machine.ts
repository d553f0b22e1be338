import { cpus } from "node:os";

export function describeMachine(): string {
  return `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`;
}

/** Measures CPU time, which other work on the machine disturbs less than it does elapsed time. */
export function timed<Value>(work: () => Value): { value: Value; milliseconds: number } {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  return { value, milliseconds: (user + system) / 1000 };
}

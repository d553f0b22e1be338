/** Counters that restart for each test file, whatever its worker has run before. */
export const counts = { instances: 0, addresses: 0 };

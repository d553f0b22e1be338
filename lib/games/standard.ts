/** Whether the rules have the values of the usual ones, in all but those that are left free. */
export function hasUsual<Rules extends object>(
  rules: Rules,
  usual: Rules,
  ...free: (keyof Rules)[]
): boolean {
  const given = new Map(Object.entries(rules));
  return Object.entries(usual).every(
    ([name, value]) =>
      free.some((each) => each === name) ||
      JSON.stringify(given.get(name)) === JSON.stringify(value),
  );
}

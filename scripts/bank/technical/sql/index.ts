export { easy } from "./easy";
export { hard } from "./hard";
export { medium } from "./medium";

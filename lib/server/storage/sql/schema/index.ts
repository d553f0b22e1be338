export * from "./accounts";
export * from "./live";
export * from "./questions";
export * from "./records";
export * from "./reports";

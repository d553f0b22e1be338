export * from "./accounts";
export * from "./bots";
export * from "./live";
export * from "./questions";
export * from "./records";

export * from "./accounts";
export * from "./live";
export * from "./records";

import { defineConfig } from "drizzle-kit";

export default defineConfig({
  dialect: "postgresql",
  schema: "./lib/server/storage/sql/schema/index.ts",
  out: "./drizzle",
});

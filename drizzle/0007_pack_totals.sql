ALTER TABLE "packs" ADD COLUMN "total" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
UPDATE "packs" SET "total" = "choice" + "number";

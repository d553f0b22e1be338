CREATE TABLE "pack_revisions" (
	"id" uuid PRIMARY KEY NOT NULL,
	"pack_id" uuid NOT NULL,
	"questions" text NOT NULL,
	"saved_at" bigint NOT NULL,
	"retired_at" bigint,
	"dealt_at" bigint DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "pack_tallies" (
	"pack_id" uuid NOT NULL,
	"question" text NOT NULL,
	"asked" integer NOT NULL,
	"missed" integer NOT NULL,
	CONSTRAINT "pack_tallies_pack_id_question_pk" PRIMARY KEY("pack_id","question")
);
--> statement-breakpoint
CREATE TABLE "packs" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" text NOT NULL,
	"link" text NOT NULL,
	"name" text NOT NULL,
	"revision" uuid NOT NULL,
	"choice" integer NOT NULL,
	"number" integer NOT NULL,
	"bytes" integer NOT NULL,
	"saved_at" bigint NOT NULL,
	CONSTRAINT "packs_link_unique" UNIQUE("link")
);
--> statement-breakpoint
CREATE TABLE "question_reports" (
	"question_id" text NOT NULL,
	"player_id" text NOT NULL,
	"question" text NOT NULL,
	"reason" text NOT NULL,
	"note" text,
	"at" bigint NOT NULL,
	CONSTRAINT "question_reports_question_id_player_id_pk" PRIMARY KEY("question_id","player_id")
);
--> statement-breakpoint
CREATE TABLE "withdrawals" (
	"key" text PRIMARY KEY NOT NULL,
	"at" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "pack_id" uuid;--> statement-breakpoint
ALTER TABLE "pack_tallies" ADD CONSTRAINT "pack_tallies_pack_id_packs_id_fk" FOREIGN KEY ("pack_id") REFERENCES "public"."packs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "pack_revisions_pack" ON "pack_revisions" USING btree ("pack_id");--> statement-breakpoint
CREATE INDEX "packs_owner" ON "packs" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "matches_pack" ON "matches" USING btree ("pack_id","ended_at") WHERE "matches"."pack_id" is not null;
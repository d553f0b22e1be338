CREATE TABLE "accounts" (
	"id" text PRIMARY KEY NOT NULL,
	"email" text NOT NULL,
	"name" text NOT NULL,
	"password_hash" text NOT NULL,
	"created_at" bigint NOT NULL,
	CONSTRAINT "accounts_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "activity" (
	"id" uuid PRIMARY KEY NOT NULL,
	"account_id" text NOT NULL,
	"at" bigint NOT NULL,
	"type" text NOT NULL,
	"device" text
);
--> statement-breakpoint
CREATE TABLE "attempts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"key" text NOT NULL,
	"at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "challenges" (
	"id" uuid PRIMARY KEY NOT NULL,
	"purpose" text NOT NULL,
	"email" text NOT NULL,
	"password_hash" text NOT NULL,
	"name" text,
	"guest_id" text,
	"code_hash" text NOT NULL,
	"tries" smallint NOT NULL,
	"sent_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "merged_guests" (
	"guest_id" text PRIMARY KEY NOT NULL,
	"account_id" text NOT NULL,
	"merged_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" uuid PRIMARY KEY NOT NULL,
	"account_id" text NOT NULL,
	"token_hash" text NOT NULL,
	"device" text,
	"started_at" bigint NOT NULL,
	"used_at" bigint NOT NULL,
	CONSTRAINT "sessions_token_hash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "seekers" (
	"game" text NOT NULL,
	"player_id" text NOT NULL,
	"seen_at" bigint NOT NULL,
	"seeker" text NOT NULL,
	CONSTRAINT "seekers_game_player_id_pk" PRIMARY KEY("game","player_id")
);
--> statement-breakpoint
CREATE TABLE "careers" (
	"player_id" text NOT NULL,
	"game" text NOT NULL,
	"career" jsonb,
	"last_at" bigint NOT NULL,
	CONSTRAINT "careers_player_id_game_pk" PRIMARY KEY("player_id","game")
);
--> statement-breakpoint
CREATE TABLE "ratings" (
	"account_id" text NOT NULL,
	"game" text NOT NULL,
	"rating" double precision NOT NULL,
	"deviation" double precision NOT NULL,
	"volatility" double precision NOT NULL,
	"matches" integer NOT NULL,
	"rated_at" bigint NOT NULL,
	CONSTRAINT "ratings_account_id_game_pk" PRIMARY KEY("account_id","game")
);
--> statement-breakpoint
CREATE TABLE "standings" (
	"account_id" text NOT NULL,
	"board" text NOT NULL,
	"week" bigint NOT NULL,
	"value" integer NOT NULL,
	"settled" boolean NOT NULL,
	"at" bigint NOT NULL,
	CONSTRAINT "standings_account_id_board_week_pk" PRIMARY KEY("account_id","board","week")
);
--> statement-breakpoint
DROP INDEX "participants_player";--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "uploaded" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "participants" ADD COLUMN "game" text, ADD COLUMN "ended_at" bigint;--> statement-breakpoint
UPDATE "participants" SET "game" = "matches"."game", "ended_at" = "matches"."ended_at" FROM "matches" WHERE "matches"."id" = "participants"."match_id";--> statement-breakpoint
ALTER TABLE "participants" ALTER COLUMN "game" SET NOT NULL, ALTER COLUMN "ended_at" SET NOT NULL;--> statement-breakpoint
INSERT INTO "careers" SELECT DISTINCT "player_id", "game", NULL::jsonb, 0 FROM "participants" WHERE "player_id" IS NOT NULL;--> statement-breakpoint
ALTER TABLE "participants" ADD COLUMN "counted" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "participants" ADD COLUMN "rating" jsonb;--> statement-breakpoint
ALTER TABLE "activity" ADD CONSTRAINT "activity_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "merged_guests" ADD CONSTRAINT "merged_guests_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ratings" ADD CONSTRAINT "ratings_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "standings" ADD CONSTRAINT "standings_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "activity_account" ON "activity" USING btree ("account_id","at","id");--> statement-breakpoint
CREATE INDEX "attempts_key" ON "attempts" USING btree ("key","at");--> statement-breakpoint
CREATE INDEX "challenges_email" ON "challenges" USING btree ("email");--> statement-breakpoint
CREATE INDEX "merged_guests_account" ON "merged_guests" USING btree ("account_id","merged_at");--> statement-breakpoint
CREATE INDEX "sessions_account" ON "sessions" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "standings_rank" ON "standings" USING btree ("board","week","settled","value");--> statement-breakpoint
CREATE INDEX "participants_history" ON "participants" USING btree ("player_id","ended_at","match_id","result","rating");--> statement-breakpoint
CREATE INDEX "participants_game" ON "participants" USING btree ("player_id","game","ended_at","match_id","result","rating");--> statement-breakpoint
CREATE INDEX "participants_rated" ON "participants" USING btree ("player_id","game","ended_at") WHERE "participants"."rating" is not null;
CREATE TABLE "counters" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"resets_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "matches" (
	"id" uuid PRIMARY KEY NOT NULL,
	"game" text NOT NULL,
	"rules" jsonb NOT NULL,
	"reason" text NOT NULL,
	"started_at" bigint NOT NULL,
	"ended_at" bigint NOT NULL,
	"format" smallint NOT NULL,
	"log" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "participants" (
	"match_id" uuid NOT NULL,
	"seat" smallint NOT NULL,
	"kind" text NOT NULL,
	"player_id" text,
	"name" text,
	"level" text,
	"result" text NOT NULL,
	CONSTRAINT "participants_match_id_seat_pk" PRIMARY KEY("match_id","seat")
);
--> statement-breakpoint
CREATE TABLE "room_events" (
	"code" text NOT NULL,
	"number" integer NOT NULL,
	"at" bigint NOT NULL,
	"event" text NOT NULL,
	"pending" boolean DEFAULT false NOT NULL,
	CONSTRAINT "room_events_code_number_pk" PRIMARY KEY("code","number")
);
--> statement-breakpoint
CREATE TABLE "room_members" (
	"code" text NOT NULL,
	"player_id" text NOT NULL,
	"name" text NOT NULL,
	"joined_at" bigint NOT NULL,
	"seen_at" bigint NOT NULL,
	CONSTRAINT "room_members_code_player_id_pk" PRIMARY KEY("code","player_id")
);
--> statement-breakpoint
CREATE TABLE "rooms" (
	"code" text PRIMARY KEY NOT NULL,
	"opened_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "secrets" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "participants" ADD CONSTRAINT "participants_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "room_events" ADD CONSTRAINT "room_events_code_rooms_code_fk" FOREIGN KEY ("code") REFERENCES "public"."rooms"("code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "room_members" ADD CONSTRAINT "room_members_code_rooms_code_fk" FOREIGN KEY ("code") REFERENCES "public"."rooms"("code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "participants_player" ON "participants" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "room_events_pending" ON "room_events" USING btree ("code") WHERE "room_events"."pending";--> statement-breakpoint
CREATE INDEX "room_members_player" ON "room_members" USING btree ("player_id","joined_at");--> statement-breakpoint
CREATE INDEX "rooms_opened_at" ON "rooms" USING btree ("opened_at");
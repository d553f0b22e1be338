CREATE TABLE "report_sheets" (
	"match_id" uuid NOT NULL,
	"seat" smallint NOT NULL,
	"sheet" text NOT NULL,
	CONSTRAINT "report_sheets_match_id_seat_pk" PRIMARY KEY("match_id","seat")
);
--> statement-breakpoint
CREATE TABLE "reports" (
	"match_id" uuid PRIMARY KEY NOT NULL,
	"presenter_id" text,
	"code" text NOT NULL,
	"pack_id" uuid,
	"name" text,
	"closes_at" bigint,
	"started_at" bigint NOT NULL,
	"ended_at" bigint,
	"player_count" smallint DEFAULT 0 NOT NULL,
	"questions" text
);
--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "has_report" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "report_sheets" ADD CONSTRAINT "report_sheets_match_id_reports_match_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."reports"("match_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "reports_presenter" ON "reports" USING btree ("presenter_id","started_at");--> statement-breakpoint
CREATE INDEX "reports_open" ON "reports" USING btree ("pack_id") WHERE "reports"."ended_at" is null;
export { DailyRound as default } from "@/components/versus/daily/DailyRound";

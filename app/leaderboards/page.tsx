export { Leaderboards as default } from "@/components/profile/Leaderboards";

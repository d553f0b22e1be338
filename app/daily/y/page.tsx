export { DailyPuzzle as default } from "@/components/y/puzzle/DailyPuzzle";

export { Hub as default } from "@/components/arena/hub/Hub";

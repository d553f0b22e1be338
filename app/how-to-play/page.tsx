export { Guide as default } from "@/components/pages/Guide";

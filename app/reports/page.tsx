export { Reports as default } from "@/components/reports/Reports";

export { OfflinePage as default } from "@/components/pages/notices";

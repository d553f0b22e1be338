export { Settings as default } from "@/components/settings/Settings";

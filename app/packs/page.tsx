export { Packs as default } from "@/components/packs/shelf/Packs";

export { NewPack as default } from "@/components/packs/editor/NewPack";

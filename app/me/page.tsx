export { OwnProfile as default } from "@/components/profile/OwnProfile";

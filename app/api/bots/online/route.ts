import { botsOnline } from "@/lib/server/endpoints/bots";
import { route } from "@/lib/server/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route(botsOnline);

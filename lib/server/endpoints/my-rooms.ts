import * as z from "zod";
import { followedRoom, followReply, followRequest } from "../../api/following";
import { myRoomsReply, roomSummary } from "../../api/rooms";
import { accept } from "../../games/result";
import { endpoint, PLAYER, VISITOR } from "../http/endpoint";
import { followRooms } from "../rooms/follow";
import { viewFor } from "./room-views";

const myRooms = endpoint({
  name: "listMyRooms",
  summary: "List the rooms where the caller waits or plays",
  method: "GET",
  path: "/api/me/rooms",
  access: VISITOR,
  input: z.object({}),
  output: myRoomsReply,
  async run(_, call) {
    const snapshots = call.caller ? await call.services.rooms.roomsOf(call.caller) : [];
    const rooms = snapshots.map((snapshot) =>
      roomSummary.parse({ ...viewFor(call, snapshot), updatedAt: snapshot.room.at }),
    );
    return accept({ rooms: rooms.sort((a, b) => b.updatedAt - a.updatedAt) });
  },
});

const followMyRooms = endpoint({
  name: "followMyRooms",
  summary: "Wait for news of several of the caller's rooms",
  method: "GET",
  path: "/api/me/rooms/follow",
  access: PLAYER,
  input: followRequest,
  output: followReply,
  held: true,
  async run({ wait, ...asked }, call) {
    const news = await followRooms(call, {
      ...asked,
      waitMs: wait * 1000,
      summarize: (snapshot) => followedRoom.parse(viewFor(call, snapshot)),
    });
    return accept(news);
  },
});

export const myRoomEndpoints = [myRooms, followMyRooms] as const;

import { useRouter, useSearchParams } from "next/navigation";
import { useEffect, useState } from "react";
import type { RoomView } from "@/lib/rooms/view";
import { arenaListing } from "./listing";
import { peopleIn } from "./match";

/** The last person to hand over their seat has nobody to watch, and goes to the Arena's page. */
export function useLeaveToComputers(view: RoomView): void {
  const router = useRouter();
  const [hadSeat] = useState(view.seat !== null);
  // The room first marks its address as a spectator's, which would cancel a navigation under way.
  const watching = useSearchParams().has("watch");
  const deserted = hadSeat && watching && peopleIn(view) === 0;
  useEffect(() => {
    if (deserted) router.replace(`/${arenaListing.id}`);
  }, [deserted, router]);
}

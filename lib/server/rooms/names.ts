import { MAX_NAME_LENGTH } from "../../api/name";
import type { Locale } from "../../games/game";
import { seededRandom, shuffled } from "../../games/random";
import { generatedNames } from "../../i18n/generated-names";
import type { PlayerId } from "../../rooms/events";
import { peopleIn, type Members, type Room } from "../../rooms/room";

/** Gives a name that nobody else in a group has: the second Ana becomes "Ana 2". */
export function distinctName(room: Room, members: Members, id: PlayerId, name: string): string {
  if (!room.game.group || name === "") return name;
  const taken = namesTaken(room, members, id);
  if (!taken.has(plain(name))) return name;
  const characters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  for (let count = 2; ; count++) {
    const numbered = `${characters.slice(0, MAX_NAME_LENGTH - ` ${count}`.length).join("")} ${count}`;
    if (!taken.has(plain(numbered))) return numbered;
  }
}

/** The name under which someone joins a room. */
export function joiningName(room: Room, members: Members, id: PlayerId, own: string): string {
  const locale = room.terms.generatedNames;
  if (!locale) return distinctName(room, members, id, own);
  const taken = namesTaken(room, members, id);
  return namesIn(locale, room).find((name) => !taken.has(plain(name))) ?? own;
}

function namesIn(locale: Locale, room: Room): string[] {
  const { animals, adjectives, name } = generatedNames[locale];
  const random = seededRandom("0".repeat(32), room.id);
  const [nouns, kinds] = [
    shuffled(animals.split(" "), random),
    shuffled(adjectives.split(" "), random),
  ];
  // The animals come round in turn, each time with another adjective, so neighbours differ in both.
  return kinds.flatMap((_, turn) =>
    nouns.map((noun, place) => name(noun, kinds[(turn + place) % kinds.length] ?? "")),
  );
}

function namesTaken(room: Room, members: Members, except: PlayerId): Set<string> {
  const others = peopleIn(room).filter(({ player }) => player.id !== except);
  return new Set(others.map(({ player }) => plain(members.get(player.id)?.name ?? "")));
}

function plain(name: string): string {
  return name.toLowerCase();
}

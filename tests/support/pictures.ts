import { crc32, deflateSync } from "node:zlib";

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const whole = Buffer.alloc(body.length + 8);
  whole.writeUInt32BE(data.length);
  body.copy(whole, 4);
  whole.writeUInt32BE(crc32(body), body.length + 4);
  return whole;
}

/** A PNG of one pixel, in that colour. It may be padded to `bytes`, or claim to be larger. */
export function png(colour = 0, { bytes = 0, width = 1, height = 1 } = {}) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const file = Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(Buffer.from([0, colour >> 16, colour >> 8, colour]))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
  return Buffer.concat([file], Math.max(bytes, file.length));
}

export const inline = (file, type = "image/png") =>
  `data:${type};base64,${file.toString("base64")}`;

/** A question for each address. */
export function illustrated(...urls) {
  return urls.map((url, place) => ({
    text: `Which colour is number ${place}?`,
    options: ["Black", "White"],
    correct: [0],
    picture: { url, alt: "A dot" },
  }));
}

/** The longest side, in pixels. A drawing gets more, since it may have small labels. */
const SIDE = { drawing: 1600, photo: 1280 };
/** A whole class loads each picture at once, over one connection. */
const WANTED_BYTES = 300 * 1024;
const QUALITY = { usual: 0.82, low: 0.6 };

/** From this brightness up, out of 255, a line cannot be seen on white. */
const PALE = 215;
const BACKDROP = { light: "#ffffff", dark: "#1c1c1c" };

/**
 * Draws a picture again at a size that suits a question, or gives null if this browser cannot open
 * it. The browser applies the camera's rotation as it draws, and only the pixels reach the new file,
 * so the place and time of a photo are left behind. It writes PNG or JPEG, as Safari has no WebP.
 */
export async function shrink(file: Blob): Promise<Blob | null> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    // A vector drawing is sharp at any size, and often names a tiny one.
    const mostScale = file.type === "image/svg+xml" ? Infinity : 1;
    if (file.type !== "image/jpeg") {
      const lossless = await encode(draw(image, SIDE.drawing, mostScale), "image/png");
      if (lossless.size <= WANTED_BYTES) return lossless;
    }
    const canvas = draw(image, SIDE.photo, mostScale);
    const usual = await encode(canvas, "image/jpeg", QUALITY.usual);
    return usual.size <= WANTED_BYTES ? usual : await encode(canvas, "image/jpeg", QUALITY.low);
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function draw(image: HTMLImageElement, side: number, mostScale: number): HTMLCanvasElement {
  const { naturalWidth, naturalHeight } = image;
  const scale = Math.min(side / Math.max(naturalWidth, naturalHeight), mostScale);
  const canvas = document.createElement("canvas");
  const width = (canvas.width = Math.round(naturalWidth * scale) || 1);
  const height = (canvas.height = Math.round(naturalHeight * scale) || 1);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("There is no memory for a canvas");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  context.fillStyle = backdropFor(context.getImageData(0, 0, width, height).data);
  context.globalCompositeOperation = "destination-over";
  context.fillRect(0, 0, width, height);
  return canvas;
}

/**
 * The colour to put behind the transparent parts of these RGBA pixels, so that the picture reads the
 * same in a light theme and a dark one. It is white, unless nearly all that is drawn is pale.
 */
function backdropFor(pixels: Uint8ClampedArray): string {
  let [drawn, pale] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = pixels[at + 3] ?? 0;
    drawn += alpha;
    const brightness =
      0.3 * (pixels[at] ?? 0) + 0.59 * (pixels[at + 1] ?? 0) + 0.11 * (pixels[at + 2] ?? 0);
    if (brightness >= PALE) pale += alpha;
  }
  return pale > 0.99 * drawn ? BACKDROP.dark : BACKDROP.light;
}

function encode(canvas: HTMLCanvasElement, type: string, quality?: number): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No file"))), type, quality),
  );
}

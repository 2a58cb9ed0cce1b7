/** The grass mat's two textures, as images: an SVG filter would be drawn again at every zoom. */
import { chance, noise } from "./plot";

type Colour = [red: number, green: number, blue: number, alpha: number];

function image(size: number, colourAt: (x: number, y: number) => Colour): string {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pixels = new ImageData(size, size);
  for (let index = 0; index < size * size; index++)
    pixels.data.set(colourAt(index % size, Math.floor(index / size)), index * 4);
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return `url(${canvas.toDataURL()})`;
}

function meadow(x: number, y: number): Colour {
  const lush = noise(x / 37, y / 29) * 0.5 + noise(x / 13 + 9, y / 11) * 0.3 + noise(x / 4, y / 3) * 0.2;
  const dry = Math.max(0, noise(x / 23 + 40, y / 17 + 7) * 0.7 + noise(x / 5 + 3, y / 5) * 0.3 - 0.55);
  return [143 - lush * 48 + dry * 70, 159 - lush * 32 + dry * 28, 86 - lush * 26 + dry * 36, 255];
}

function flock(x: number, y: number): Colour {
  const tone = chance([x, y]) - 0.5;
  return tone > 0 ? [235, 240, 170, tone * 48] : [20, 45, 10, -tone * 56];
}

let textures: string | undefined;

/** A CSS background-image: fine flock that tiles, over broad patches that stretch. */
export function matTextures(): string {
  textures ??= `${image(128, flock)}, ${image(192, meadow)}`;
  return textures;
}

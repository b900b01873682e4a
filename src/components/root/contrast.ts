/** Red, green and blue, each from 0 to 1. */
export type Colour = number[];

/** Reads what a browser computes for a `color-mix()` in sRGB. jsdom computes nothing. */
export const parseColour = (text: string): Colour | undefined =>
  /^color\(srgb (\S+) (\S+) ([^\s)]+)\)/.exec(text)?.slice(1).map(Number);

function luminance(colour: Colour): number {
  const [red = 0, green = 0, blue = 0] = colour.map((channel) =>
    channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's contrast ratio against the worst of some grounds. */
function contrast(colour: Colour, grounds: Colour[]): number {
  const ratios = grounds.map((ground) => (luminance(colour) + 0.05) / (luminance(ground) + 0.05));
  return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
}

/** The colour, darkened or lightened just enough to stand out from the grounds; nothing if it does. */
export function readableOn(grounds: Colour[], colour: Colour, least: number): string | undefined {
  if (contrast(colour, grounds) >= least) return undefined;
  const pole = contrast([0, 0, 0], grounds) > contrast([1, 1, 1], grounds) ? 0 : 1;
  let mixed = colour;
  for (let percent = 2; percent <= 100 && contrast(mixed, grounds) < least; percent += 2) {
    mixed = colour.map((channel) => channel + ((pole - channel) * percent) / 100);
  }
  return `rgb(${mixed.map((channel) => Math.round(channel * 255)).join()})`;
}

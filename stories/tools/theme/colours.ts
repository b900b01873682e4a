/** Red, green and blue, each from 0 to 255. */
const channelsOf = (hex: string): number[] =>
  [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** Any colour that the browser has computed, as `#rrggbb`. A canvas knows every notation. */
export function hexOf(colour: string): string {
  const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  pixel.fillStyle = colour;
  pixel.fillRect(0, 0, 1, 1);
  const channels = [...pixel.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

const WEIGHTS = [0.2126, 0.7152, 0.0722];

const linear = (share: number): number =>
  share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;

const luminanceOf = (hex: string): number =>
  channelsOf(hex).reduce((sum, channel, index) => sum + WEIGHTS[index] * linear(channel / 255), 0);

/** WCAG's ratio, from 1 to 21. */
export function contrastOf(one: string, other: string): number {
  const [first, second] = [one, other].map((hex) => luminanceOf(hex) + 0.05);
  return Math.max(first / second, second / first);
}

import { useEffect, useRef, type ReactNode } from 'react';
import { listen, windowOf } from '../../input/dom.js';
import { isBrowser } from '../motion.js';
import { parseColour, readableOn, type Colour } from './contrast.js';
import { useLook } from './look.js';

const BOARD = ['board', 'checker'];
/** WCAG AA, and a little for rounding. */
const [FOR_TEXT, FOR_SHAPES] = [4.6, 3.1];

/** Each colour that Root.css derives, with the grounds that it must stand out from, and by how much. */
const DERIVED: Record<string, [grounds: string[], least: number]> = {
  ...Object.fromEntries(
    ['body', 'rival', 'food', 'bonus', 'wall', 'gold', 'blue', 'leaf'].map((name) => [
      name,
      [BOARD, FOR_SHAPES],
    ]),
  ),
  ink: [BOARD, FOR_TEXT],
  onChip: [['chip'], FOR_TEXT],
  onAccent: [['accent'], FOR_TEXT],
  ring: [['surface'], FOR_SHAPES],
};

const PROBED = [
  ...['surface', 'accent', 'chip', ...BOARD],
  ...Object.keys(DERIVED).map((name) => `wish-${name}`),
];

function fitColours(palette: HTMLElement): void {
  const colours = new Map<string, Colour | undefined>();
  PROBED.forEach((name, index) => {
    const probe = palette.children[index]!;
    colours.set(name, parseColour(windowOf(probe).getComputedStyle(probe).color));
  });
  for (const [name, [groundNames, least]] of Object.entries(DERIVED)) {
    const wish = colours.get(`wish-${name}`);
    const grounds = groundNames
      .map((ground) => colours.get(ground))
      .filter((one) => one !== undefined);
    const fitted = wish && grounds.length ? readableOn(grounds, wish, least) : undefined;
    palette.parentElement?.style.setProperty(`--_fit-${name}`, fitted ?? '');
  }
}

/**
 * Keeps the colours that follow from a brand readable. CSS cannot compare two colours, so hidden
 * probes take them on, and a transition on each tells when the host has changed one.
 */
export function Palette({ isRunning }: { isRunning: boolean }): ReactNode {
  const { mayInline } = useLook();
  const paletteRef = useRef<HTMLSpanElement>(null);
  // No transition runs while the game is not displayed, so each start looks again.
  useEffect(() => {
    const palette = paletteRef.current!;
    if (!mayInline || !isBrowser(palette)) return;
    fitColours(palette);
    const stop = listen(palette, 'transitionend', (event) => {
      event.stopPropagation();
      fitColours(palette);
    });
    return () => void stop();
  }, [mayInline, isRunning]);

  return (
    <span className="rsk-palette" ref={paletteRef}>
      {mayInline &&
        PROBED.map((name) => (
          <span
            key={name}
            style={{ color: `color-mix(in srgb,var(--_${name}),var(--_${name}))` }}
          />
        ))}
    </span>
  );
}

import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { SnakeProvider } from 'react-snake-kit';
import { expect } from 'storybook/test';

interface Swatch {
  token: string;
  value: string;
  isColour: boolean;
}

/** Finds the tokens in the game's own style sheet, and asks the browser what each comes to here. */
function readSwatches(table: HTMLElement): Swatch[] {
  const css = table.closest('[data-part=game]')!.querySelector('style')!.textContent;
  const tokens = new Set(Array.from(css.matchAll(/var\(--snake-([a-z]+)/g), ([, token]) => token));
  return [...tokens].map((token) => {
    const written = getComputedStyle(table).getPropertyValue(`--_${token}`);
    const isColour = CSS.supports('color', written);
    table.style.outlineColor = written;
    return { token, isColour, value: isColour ? getComputedStyle(table).outlineColor : written };
  });
}

function Swatches(): ReactNode {
  const tableRef = useRef<HTMLTableElement>(null);
  const [swatches, setSwatches] = useState<Swatch[]>([]);
  useEffect(() => setSwatches(readSwatches(tableRef.current!)), []);
  return (
    <table ref={tableRef} cellPadding={6} style={{ fontSize: '0.85em' }}>
      <tbody>
        {swatches.map(({ token, value, isColour }) => (
          <tr key={token}>
            <th scope="row" style={{ textAlign: 'start', whiteSpace: 'nowrap' }}>
              --snake-{token}
            </th>
            <td>
              {isColour && (
                <div style={{ width: 36, height: 24, background: value, outline: '1px solid' }} />
              )}
            </td>
            <td>{value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default { title: 'Tokens' } satisfies Meta;

/** Switch the theme in the toolbar to see its values. */
export const Tokens: StoryObj<typeof SnakeProvider> = {
  render: (args) => (
    <SnakeProvider {...args}>
      <Swatches key={JSON.stringify(args.theme)} />
    </SnakeProvider>
  ),
  play: async ({ canvas }) => expect(await canvas.findAllByRole('row')).toHaveLength(13),
};

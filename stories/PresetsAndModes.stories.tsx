import type { Meta, StoryObj } from '@storybook/react-vite';
import { arcade, bricks, desktop, glyphs, SnakeGame, terminal, type Preset } from 'react-snake-kit';
import { createAutopilot, mazes, type Rules } from 'react-snake-kit/engine';
import { expectStatus, partIn, playBriefly } from './support/checks';

export default { title: 'Presets and modes', component: SnakeGame } satisfies Meta;

type Story = StoryObj<typeof SnakeGame>;

const ofPreset = (preset: Preset): Story => ({
  args: { preset },
  async play({ canvas, canvasElement, userEvent }) {
    partIn(canvasElement, 'board').focus();
    await userEvent.keyboard(' '.repeat(preset.screens?.length ?? 1));
    await expectStatus(canvasElement, 'running');
    await userEvent.click(canvas.getByRole('button', { pressed: false }));
    await expectStatus(canvasElement, 'paused');
    // Back to the start, by the preset's own means.
    if (preset.askAgain) await userEvent.keyboard('{Escape}n');
    else await userEvent.click(partIn(canvasElement, 'controls').lastElementChild!);
    await expectStatus(canvasElement, 'ready');
  },
});

const ofRules = (rules: Partial<Rules>): Story => ({ args: { rules }, play: playBriefly });

export const Desktop = ofPreset(desktop);
export const Terminal = ofPreset(terminal);
export const Bricks = ofPreset(bricks);
export const Glyphs = ofPreset(glyphs);
export const Arcade = ofPreset(arcade);

export const WrappingEdges = ofRules({ edges: 'wrap' });
export const SeveralFoods = ofRules({ foodCount: 5 });
export const BonusFood = ofRules({ bonus: { every: 2, ticks: 40, value: 10 } });
export const Peaceful = ofRules({ peaceful: true });
export const Levels = ofRules({ levels: { every: 3, tickFactor: 0.9, minTickMs: 60 } });
export const SpeedForPoints = ofRules({ speeds: terminal.rules.speeds });
export const TurnsAreSteps = ofRules({ stepOnTurn: true, tickMs: 400 });
export const RandomStart = ofRules({ startArea: { x: 3, y: 3, width: 10, height: 14 } });
export const SolidTail = ofRules({ solidTail: true, startLength: 4 });

export const Maze404 = ofRules({ maze: mazes.notFound });
export const MazePillars = ofRules({ maze: mazes.pillars });
export const MazeRooms = ofRules({ maze: mazes.rooms });
export const MazePinwheel = ofRules({ maze: mazes.pinwheel });
export const MazeGates = ofRules({ maze: mazes.gates, edges: 'wrap' });

export const Autopilot: Story = {
  args: { autopilot: createAutopilot, rules: { width: 12, height: 12, tickMs: 90 } },
  play: ({ canvasElement }) => expectStatus(canvasElement, 'running'),
};

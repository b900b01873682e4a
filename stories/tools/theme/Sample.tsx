import type { ReactNode } from 'react';
import { beeps, Settings, SnakeGame } from 'react-snake-kit';
import { mazes } from 'react-snake-kit/engine';
import { foodKinds, portals, rival } from 'react-snake-kit/modes';
import { ALL_MODES } from '../../controls/catalogue';
import type { Look } from '../../controls/props';
import { Probe } from './Probe';
import type { Values } from './tokenList';

const RULES = {
  maze: mazes.pillars,
  foodCount: 4,
  startLength: 5,
  bonus: { every: 2, ticks: 40, value: 10 },
};
const MODES = [foodKinds(), portals(), rival({ skill: 'easy' })];

/** A game with something of every colour in it, which tells what those colours are. */
export const Sample = ({
  look,
  onRead,
}: {
  look: Look;
  onRead: (values: Values) => void;
}): ReactNode => (
  <SnakeGame {...look} seed={7} rules={RULES} modes={MODES} sound={beeps} storage={false}>
    <Settings modes={ALL_MODES} />
    <Probe onRead={onRead} />
  </SnakeGame>
);

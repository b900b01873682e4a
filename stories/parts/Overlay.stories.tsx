import { Board, Overlay, SnakeProvider } from 'react-snake-kit';
import { lookOf, providerPropsOf } from '../controls/props';
import { held, type Moment } from '../support/held';
import { MOMENTS } from '../support/moments';
import { LOW_BOARD, story, type Story } from '../support/stories';

export default { title: 'Parts/Overlay', component: Overlay, tags: ['autodocs'] };

const BOARD = <Board overlay={<Overlay />} />;

const at = (moment: Moment): Story => ({
  ...story(),
  render: (args, { globals }) =>
    held(moment, <SnakeProvider {...lookOf(args, globals)}>{BOARD}</SnakeProvider>),
});

export const Default: Story = {
  ...story(LOW_BOARD, ['preset']),
  render: (args, { globals }) => (
    <SnakeProvider {...providerPropsOf(args, globals)}>{BOARD}</SnakeProvider>
  ),
};
export const Paused = at(MOMENTS.Paused);
export const Over = at(MOMENTS.HitAWall);
export const Celebrating = at(MOMENTS.NewRecord);

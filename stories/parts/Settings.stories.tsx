import { Settings, SnakeGame } from 'react-snake-kit';
import type { Args } from '../controls/controls';
import { changed, lookOf, modesOf, type Globals } from '../controls/props';
import { story } from '../support/stories';

export default {
  title: 'Parts/Settings',
  component: Settings,
  tags: ['autodocs'],
  render: (args: Args, { globals }: { globals: Globals }) => (
    <SnakeGame {...lookOf(args, globals)}>
      <Settings modes={modesOf(args)} {...changed(args, 'name')} />
    </SnakeGame>
  ),
};

export const Default = story({}, ['name', 'modes']);
export const OfferingModes = story({ modes: ['portals', 'mines', 'darkness', 'rival'] });

/** Choose something, and reload the page. */
export const Remembered = story({ name: 'arcade-corner' });

import { SnakeBackdrop } from 'react-snake-kit';
import { changed, lookOf, modesOf } from '../controls/props';
import { story, type Render } from '../support/stories';

const render: Render = (args, { globals }) => (
  <div style={{ height: 'min(480px, 90svh)' }}>
    <SnakeBackdrop
      {...changed(args, 'cellSize', 'paused')}
      {...lookOf(args, globals)}
      modes={modesOf(args)}
    />
  </div>
);

export default {
  title: 'Parts/SnakeBackdrop',
  component: SnakeBackdrop,
  tags: ['autodocs'],
  render,
};

export const Default = story({}, ['cellSize', 'paused', 'modes']);
export const WithARival = story({ cellSize: 24, theme: 'neon', modes: ['rival'] }, ['paused']);

import { SnakeGame, type SnakeGameProps } from 'react-snake-kit';
import { mines, portals } from 'react-snake-kit/modes';

// Made from the type, so that a new prop is covered as well.
declare const props: Record<keyof SnakeGameProps, undefined>;

export const game = <SnakeGame {...props} />;

declare const isHard: boolean;

export const withGaps = <SnakeGame modes={[portals(), isHard && mines(), null, undefined]} />;

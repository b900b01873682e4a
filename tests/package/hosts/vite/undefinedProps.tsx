import { SnakeGame, type SnakeGameProps } from 'react-snake-kit';

// Made from the type, so that a new prop is covered as well.
declare const props: Record<keyof SnakeGameProps, undefined>;

export const game = <SnakeGame {...props} />;

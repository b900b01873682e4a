import { SnakeGame } from 'react-snake-kit';
import type { SnakeGameElement } from 'react-snake-kit/element';
import { createGame } from 'react-snake-kit/engine';
import * as modes from 'react-snake-kit/modes';

// Under `strict`, an entry whose types are not found is an error.
export const entries = [SnakeGame, createGame, modes];

const element: SnakeGameElement = document.createElement('snake-game');
element.addEventListener('gameover', ({ detail }) => detail.score.toFixed());

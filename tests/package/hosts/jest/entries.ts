import { SnakeGame } from 'react-snake-kit';
import { createGame } from 'react-snake-kit/engine';
import * as modes from 'react-snake-kit/modes';

// Under `strict`, an entry whose types are not found is an error.
export const entries = [SnakeGame, createGame, modes];

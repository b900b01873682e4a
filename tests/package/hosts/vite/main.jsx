import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { SnakeGame } from 'react-snake-kit';

createRoot(document.getElementById('root')).render(
  <StrictMode>
    <SnakeGame />
  </StrictMode>,
);

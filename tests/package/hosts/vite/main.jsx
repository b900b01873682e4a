import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { SnakeGame } from 'react-snake-kit';

const usesFile = location.search === '?styles.css';
if (usesFile) await import('react-snake-kit/styles.css');

createRoot(document.getElementById('root')).render(
  <StrictMode>{usesFile ? <SnakeGame injectStyles={false} /> : <SnakeGame />}</StrictMode>,
);

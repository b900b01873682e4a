import { render, screen } from '@testing-library/react';
import Home from './app/page.jsx';
import Strict from './app/strict/page.jsx';

test.each(Object.entries({ Home, Strict }))('%s renders the game', (_, Page) => {
  render(<Page />);
  expect(screen.getByRole('application')).toBeDefined();
});

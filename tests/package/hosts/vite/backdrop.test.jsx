import { render, screen } from '@testing-library/react';
import { SnakeBackdrop } from 'react-snake-kit';
import { expect, it, vi } from 'vitest';

it('renders a backdrop where nothing can be measured, and logs no error', () => {
  const logError = vi.spyOn(console, 'error');
  render(<SnakeBackdrop data-testid="backdrop" />);
  expect(screen.getByTestId('backdrop').getAttribute('aria-hidden')).toBe('true');
  expect(logError).not.toHaveBeenCalled();
});

import { expect, waitFor } from 'storybook/test';

export const partIn = (canvasElement: HTMLElement, name: string): HTMLElement =>
  canvasElement.querySelector(`[data-part=${name}]`)!;

export const expectStatus = (canvasElement: HTMLElement, status: string): Promise<void> =>
  waitFor(() => expect(partIn(canvasElement, 'game')).toHaveAttribute('data-status', status), {
    timeout: 5000,
  });

/** Starts a round, steers it and pauses it, then leaves the game ready for the reader. */
export async function playBriefly({
  canvasElement,
  userEvent,
}: {
  canvasElement: HTMLElement;
  userEvent: {
    click: (element: Element) => Promise<void>;
    keyboard: (keys: string) => Promise<void>;
  };
}): Promise<void> {
  await userEvent.click(partIn(canvasElement, 'board'));
  await expectStatus(canvasElement, 'running');
  await userEvent.keyboard('{ArrowUp}p');
  await expectStatus(canvasElement, 'paused');
  await userEvent.keyboard('r');
  await expectStatus(canvasElement, 'ready');
}

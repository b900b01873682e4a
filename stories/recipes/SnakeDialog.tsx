import { useRef } from 'react';
import { SnakeGame } from 'react-snake-kit';

export function SnakeDialog() {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button onClick={() => dialog.current?.showModal()}>Take a break</button>
      {/* Opening it focuses the board, and closing it pauses the round. */}
      <dialog ref={dialog} aria-label="Snake">
        <SnakeGame />
        <button onClick={() => dialog.current?.close()}>Close</button>
      </dialog>
    </>
  );
}

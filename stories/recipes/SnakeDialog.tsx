import { useRef } from 'react';
import { SnakeGame, type SnakeGameProps } from 'react-snake-kit';

export function SnakeDialog(props: SnakeGameProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const game = useRef<HTMLDivElement>(null);
  const open = () => {
    dialog.current?.showModal();
    game.current?.focus();
  };
  return (
    <>
      <button onClick={open}>Take a break</button>
      {/* In a dialog the game leaves room for a title and buttons. Closing it pauses the round. */}
      <dialog ref={dialog} aria-label="Snake" style={{ padding: 0, borderRadius: 20 }}>
        <div style={{ display: 'flex', justifyContent: 'space-between', margin: '12px 12px 0' }}>
          <h2 style={{ margin: 0, fontSize: 20, lineHeight: '32px' }}>Snake</h2>
          <button onClick={() => dialog.current?.close()}>Close</button>
        </div>
        <SnakeGame {...props} ref={game} />
      </dialog>
    </>
  );
}

import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import type { Cell } from 'react-snake-kit';
import { lineBetween, withCell } from './walls';

const ARROWS: Record<string, Cell> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

interface MazeEditorProps {
  rows: string[];
  /** Where the snake will start, so that a drawing can keep clear of it. */
  snake: Cell[];
  onChange: (rows: string[]) => void;
}

const squares = (cells: Cell[]): string =>
  cells.map(({ x, y }) => `M${x + 0.15} ${y + 0.15}h.7v.7h-.7z`).join('');

export function MazeEditor({ rows, snake, onChange }: MazeEditorProps): ReactNode {
  const [width, height] = [rows[0].length, rows.length];
  const onBoard = ({ x, y }: Cell): Cell => ({
    x: Math.max(0, Math.min(width - 1, Math.floor(x))),
    y: Math.max(0, Math.min(height - 1, Math.floor(y))),
  });
  const [aim, setAim] = useState({ x: 0, y: 0 });
  const cursor = onBoard(aim);
  /** Pointer moves come faster than renders, so a stroke carries its own rows. */
  const stroke = useRef<{ mark: string; last: Cell; rows: string[] }>(undefined);

  const isWall = ({ x, y }: Cell): boolean => rows[y][x] === '#';
  const otherMark = (cell: Cell): string => (isWall(cell) ? '.' : '#');

  function draw(event: PointerEvent): void {
    const box = event.currentTarget.getBoundingClientRect();
    const cell = onBoard({
      x: ((event.clientX - box.left) / box.width) * width,
      y: ((event.clientY - box.top) / box.height) * height,
    });
    if (event.type === 'pointerdown' && event.button === 0) {
      event.currentTarget.setPointerCapture(event.pointerId);
      stroke.current = { mark: otherMark(cell), last: cell, rows };
    }
    if (!stroke.current) return;
    const { mark, last, rows: before } = stroke.current;
    const drawn = lineBetween(last, cell).reduce((all, one) => withCell(all, one, mark), before);
    stroke.current = { mark, last: cell, rows: drawn };
    setAim(cell);
    if (drawn.join() !== before.join()) onChange(drawn);
  }

  function press(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (arrow) setAim({ x: cursor.x + arrow.x, y: cursor.y + arrow.y });
    else if (event.key === ' ') onChange(withCell(rows, cursor, otherMark(cursor)));
    else return;
    event.preventDefault();
  }

  const cells = rows.flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })));
  return (
    <>
      <svg
        className="mazeEditor"
        role="application"
        aria-label="Maze editor"
        tabIndex={0}
        viewBox={`0 0 ${width} ${height}`}
        style={{ maxWidth: `min(480px, ${(70 * width) / height}svh)` }}
        onPointerDown={draw}
        onPointerMove={draw}
        onLostPointerCapture={() => (stroke.current = undefined)}
        onKeyDown={press}
      >
        <pattern id="checker" width="2" height="2" patternUnits="userSpaceOnUse">
          <path className="mazeChecker" d="M0 0h1v2h1V1H0z" />
        </pattern>
        <rect width={width} height={height} fill="url(#checker)" />
        <path className="mazeSnake" d={squares(snake)} />
        <path className="mazeWalls" d={squares(cells.filter(isWall))} />
        <rect className="mazeCursor" {...cursor} width="1" height="1" rx=".2" />
      </svg>
      <p className="hint" role="status">
        Column {cursor.x + 1}, row {cursor.y + 1}: {isWall(cursor) ? 'wall' : 'free'}
      </p>
    </>
  );
}

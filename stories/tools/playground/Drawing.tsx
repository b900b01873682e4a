import type { ReactNode } from 'react';
import { MAZES } from '../../controls/catalogue';
import { inWords } from '../Page';
import type { PlanProps } from './Choices';
import { MazeEditor } from './MazeEditor';
import { mazeRowsOf, startOf } from './plan';
import { wallsOf } from './walls';

/** The maze editor, with ready-made mazes to start from. */
export const Drawing = ({ plan, update }: PlanProps): ReactNode => (
  <div className="card section">
    <p className="hint">Drag to draw or erase, or use the arrows and Space.</p>
    <MazeEditor
      rows={mazeRowsOf(plan)}
      snake={startOf(plan)}
      onChange={(rows) => update({ walls: wallsOf(rows) })}
    />
    <div className="row">
      <button className="chip" onClick={() => update({ walls: '' })}>
        Clear
      </button>
      {Object.entries(MAZES).map(([name, rows]) => (
        <button
          key={name}
          className="chip"
          onClick={() =>
            update({ walls: wallsOf(rows), width: rows[0].length, height: rows.length })
          }
        >
          {name === 'notFound' ? '404' : inWords(name)}
        </button>
      ))}
    </div>
  </div>
);

import { memo, type ReactNode } from 'react';
import type { Player } from '../../engine/types.js';
import { cellStyle } from '../board/cellStyle.js';
import { holder } from '../part.js';
import type { Illustrator } from '../pictures/usePictures.js';
import type { Stretch } from './line.js';
import { linkAt, type Trail } from './trail.js';

/** A move renders only the batches at the two ends. */
const BATCH = 32;

interface BodyPicturesProps extends Stretch {
  player: Player;
  trail: Trail;
  illustrate: Illustrator;
}

const Piece = memo(function Piece(
  props: Omit<BodyPicturesProps, keyof Stretch> & { link: number },
): ReactNode {
  const { x, y } = linkAt(props.trail, props.link);
  return (
    <div {...holder('body')} style={cellStyle({ x, y })}>
      {props.illustrate({
        kind: 'body',
        cell: { x, y },
        index: props.link - 1,
        player: props.player,
      })}
    </div>
  );
});

const Batch = memo(function Batch({ from, to, ...props }: BodyPicturesProps): ReactNode {
  return (
    <div className="rsk-layer">
      {Array.from({ length: to - from }, (_, offset) => (
        <Piece key={from + offset} link={from + offset} {...props} />
      ))}
    </div>
  );
});

/** A picture on each of these links. Each stays on its cell, and keeps its number. */
export function BodyPictures({ from, to, ...props }: BodyPicturesProps): ReactNode {
  const batches: ReactNode[] = [];
  for (let start = from - (from % BATCH); start < to && from < to; start += BATCH) {
    const links = { from: Math.max(from, start), to: Math.min(to, start + BATCH) };
    batches.push(<Batch key={start} {...links} {...props} />);
  }
  return batches;
}

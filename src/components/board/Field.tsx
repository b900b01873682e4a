import type { ComponentProps, ReactNode } from 'react';
import { part, type PartProps, type Style } from '../part.js';
import { usePictures } from '../pictures/usePictures.js';
import { useLook, useShown } from '../root/look.js';
import { Snake } from '../snake/Snake.js';
import { Bursts } from './Bursts.js';
import { Items } from './Items.js';
import { Shade } from './Shade.js';
import { Walls } from './Walls.js';

interface FieldProps extends PartProps {
  food?: ReactNode;
  /** For the board itself. The other props go to the element that holds its place. */
  board?: ComponentProps<'div'>;
}

/** The picture of a round, as large as fits, with square cells. It takes no input. */
export function Field({ food, board, children, ...props }: FieldProps): ReactNode {
  const { mayInline } = useLook();
  const { width, height, edges } = useShown(({ game }) => game.rules);
  const hasSecondSnake = useShown(({ game }) => game.others.length > 0);
  const illustrate = usePictures(food);
  const style: Style = { '--_columns': width, '--_rows': height };

  return (
    <div {...part('stage', props)}>
      {/* Holds the board's place even where a policy blocks the server's style attributes. */}
      <svg className="rsk-placeholder" viewBox={`0 0 ${width} ${height}`} aria-hidden />
      <div className="rsk-fitter">
        <div {...part('board', board)} data-edges={edges} style={mayInline ? style : undefined}>
          {mayInline && (
            <>
              <div {...part('scenery')} aria-hidden translate="no">
                <Snake player={0} illustrate={illustrate} />
                {hasSecondSnake && <Snake player={1} illustrate={illustrate} />}
                <Walls illustrate={illustrate} />
                <Items illustrate={illustrate} />
                <Shade />
                <Bursts illustrate={illustrate} />
              </div>
              {children}
            </>
          )}
        </div>
      </div>
    </div>
  );
}

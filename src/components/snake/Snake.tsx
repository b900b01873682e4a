import { useEffect, useRef, useState, type ReactNode } from 'react';
import { snakeOf } from '../../engine/snake.js';
import type { Player } from '../../engine/types.js';
import { holder, part } from '../part.js';
import type { Illustrator } from '../pictures/usePictures.js';
import { useLook, useShown } from '../root/look.js';
import { BodyPictures } from './BodyPictures.js';
import { Bulges } from './Bulges.js';
import { Face, Neck, Tail } from './creature.js';
import { paintSnake } from './painter.js';
import type { Trail } from './trail.js';
import { useFidgets } from './useFidgets.js';

interface SnakeProps {
  player: Player;
  illustrate: Illustrator;
}

/** The host's or the theme's picture for an end. Only one that is a function follows the cell. */
function EndPicture({
  kind,
  player,
  illustrate,
}: SnakeProps & { kind: 'head' | 'tail' }): ReactNode {
  const { pictures, source } = useLook();
  const follows = typeof pictures[kind] === 'function';
  const latest = useShown(({ game }) => (follows ? snakeOf(game, player)?.[kind] : undefined));
  return illustrate({
    kind,
    cell: latest ?? source.getInitialState().game[kind],
    index: 0,
    player,
  });
}

/** The elements of one snake. The painter moves them, without React. */
export function Snake({ player, illustrate }: SnakeProps): ReactNode {
  const { source, smooth, theme, pictures } = useLook();
  const isGiven = (kind: string): boolean => kind in pictures || kind in (theme.pictures ?? {});
  const [hasHead, hasBody, hasTail] = [isGiven('head'), isGiven('body'), isGiven('tail')];
  const isRound = !theme.blocks;
  const mayJump = useShown(({ game }) => game.rules.edges === 'wrap' || game.modes.length > 0);
  // While it glides across an edge or through a portal, an end is seen on both sides.
  const hasTwins = smooth && mayJump;
  const [lying, setLying] = useState<{ trail: Trail; head: number; length: number }>();
  const layerRef = useRef<HTMLDivElement>(null);
  useFidgets(layerRef, smooth && isRound && !hasHead);

  useEffect(() => {
    const find = (name: string): HTMLElement[] => [
      ...layerRef.current!.querySelectorAll<HTMLElement>(`.rsk-${name}`),
    ];
    const pieces = {
      body: find('trunk')[0] ?? null,
      heads: find('front'),
      tails: find('rear'),
      faces: find('head'),
    };
    const onMove = (trail: Trail, length: number): void =>
      setLying({ trail, head: trail.head, length });
    const manner = {
      player,
      smooth,
      isRound,
      tapers: isRound && !hasTail,
      onMove: hasBody ? onMove : undefined,
    };
    return paintSnake(source, pieces, manner);
  }, [source, player, smooth, isRound, hasHead, hasBody, hasTail, hasTwins]);

  const copies = hasTwins ? ['itself', 'twin'] : ['itself'];
  const picture = (kind: 'head' | 'tail'): ReactNode => (
    <EndPicture kind={kind} player={player} illustrate={illustrate} />
  );

  return (
    <div
      {...part('snake')}
      data-player={player}
      data-blocks={theme.blocks || undefined}
      data-smooth={smooth || undefined}
      ref={layerRef}
    >
      {!hasBody && <div {...part('trunk')} />}
      {hasBody && lying && (
        <BodyPictures
          player={player}
          trail={lying.trail}
          from={lying.head - lying.length + (hasTail ? 2 : 1)}
          to={lying.head}
          illustrate={illustrate}
        />
      )}
      {(hasTail || !hasBody) &&
        copies.map((copy) => (
          <div key={copy} className="rsk-moving rsk-rear">
            <div {...holder('tail')}>{hasTail ? picture('tail') : isRound && <Tail />}</div>
          </div>
        ))}
      {smooth && isRound && !hasBody && <Bulges player={player} />}
      {copies.map((copy) => (
        <div key={copy} className="rsk-moving rsk-front">
          <div {...part('head')}>
            {isRound && !hasBody && <NeckIfLong player={player} />}
            <div {...holder('face')}>
              {hasHead ? picture('head') : <Face />}
              {!hasHead && illustrate({ kind: 'hat', cell: { x: 0, y: 0 }, index: player })}
            </div>
          </div>
        </div>
      ))}
    </div>
  );
}

function NeckIfLong({ player }: { player: Player }): ReactNode {
  return useShown(({ game }) => snakeOf(game, player)?.length !== 1) && <Neck />;
}

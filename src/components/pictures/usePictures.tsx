import { isValidElement, useMemo, type ReactNode } from 'react';
import { lookUp } from '../../engine/lookUp.js';
import type { Mode, PictureData } from '../../engine/modes/types.js';
import type { Shape } from '../../engine/picture.js';
import { useLook, useShown } from '../root/look.js';
import { ART } from './art.js';
import { Drawing } from './Drawing.js';
import type { PictureInfo } from './types.js';

/** The picture for something on the board, or `undefined` if nobody has given one. */
export type Illustrator = (info: PictureInfo) => ReactNode;

export const picturesOf = ({
  definition: { pictures },
  options,
}: Mode): Record<string, PictureData> =>
  typeof pictures === 'function' ? pictures(options) : (pictures ?? {});

/** The host's pictures come first, then the theme's, the modes' and ours. `food` is the host's too. */
export function usePictures(food?: ReactNode): Illustrator {
  const { pictures, theme } = useLook();
  const modes = useShown((shown) => shown.modes);
  return useMemo(() => {
    const tables = [theme.pictures, ...modes.map(picturesOf), ART];
    return (info) => {
      const { kind } = info;
      const given = (kind === 'food' && food) || lookUp(pictures, kind);
      const own = typeof given === 'function' ? given(info) : given;
      if (own !== undefined && own !== null && own !== false) return own;
      const data = tables.map((table) => lookUp(table, kind)).find(Boolean);
      return data && <Drawing of={data} />;
    };
  }, [pictures, theme.pictures, modes, food]);
}

/** The shapes of a picture that is a drawing, and not a host's own node or an emoji. */
export function shapesIn(picture: ReactNode): readonly Shape[] | undefined {
  if (!isValidElement<{ of: PictureData }>(picture) || picture.type !== Drawing) return undefined;
  return typeof picture.props.of === 'string' ? undefined : picture.props.of;
}

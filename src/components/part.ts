import type { ComponentProps, CSSProperties } from 'react';

/** What every part passes on to its element. */
export type PartProps<Tag extends 'div' | 'dl' = 'div'> = ComponentProps<Tag>;

export type Style = CSSProperties & Record<`--${string}`, string | number | undefined>;

/** The attributes that name a part: a class for our styles, and `data-part` for the host's. */
export const part = <Props extends { className?: string | undefined }>(
  name: string,
  props?: Props,
): Partial<Props> & { className: string; 'data-part': string } => ({
  ...(props as Props), // Cast: spreading `undefined` adds nothing.
  className: props?.className ? `rsk-${name} ${props.className}` : `rsk-${name}`,
  'data-part': name,
});

/** The attributes of a part that holds a picture. */
export const holder = (name: string): ReturnType<typeof part> =>
  part(name, { className: 'rsk-holder' });

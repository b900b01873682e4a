import type { ReactNode } from 'react';
import { jsonObject, type Reader } from './readers.js';

const IMAGE = /^data:image\/|\.(svg|png|jpe?g|gif|webp|avif)([?#]|$)/i;

/** An attribute cannot hold an element, so the address of an image stands for one. */
export const readPicture = (text: string): ReactNode =>
  IMAGE.test(text) ? <img src={text} alt="" /> : text;

export const readPictures: Reader = (text, name) =>
  Object.fromEntries(
    Object.entries(jsonObject(text, name)).map(([kind, picture]) => [
      kind,
      typeof picture === 'string' ? readPicture(picture) : picture,
    ]),
  );

import { useEffect, useState } from 'react';
import { MAX_SIDE } from '../../engine/limits.js';
import type { RootRef } from '../../hooks/useBehaviours.js';
import { stopAll, windowOf, type Stop } from '../../input/dom.js';
import { isBrowser } from '../motion.js';

interface Grid {
  width: number;
  height: number;
}

/** The nearest ancestor with a box, which the wrapper of an island or a shadow root does not have. */
function parentBoxOf(element: Element): HTMLElement {
  // Cast: an element in a page that has no parent element is at the top of a shadow root.
  const parent = element.parentElement ?? ((element.parentNode as ShadowRoot).host as HTMLElement);
  const { display } = windowOf(parent).getComputedStyle(parent);
  return display === 'contents' || display === 'inline' ? parentBoxOf(parent) : parent;
}

/** Makes the parent what the backdrop fills and lies within. CSS alone could do so only with `:has()`. */
function anchorIn(parent: HTMLElement): Stop {
  const { position, isolation } = parent.style;
  if (windowOf(parent).getComputedStyle(parent).position === 'static') {
    parent.style.position = 'relative';
  }
  parent.style.isolation = 'isolate';
  return () => Object.assign(parent.style, { position, isolation });
}

/** The board whose cells come nearest to this size in the element, once that has been measured. */
export function useFittedGrid(rootRef: RootRef, cellSize: number): Grid | undefined {
  const [grid, setGrid] = useState<Grid>();
  useEffect(() => {
    const root = rootRef.current!;
    if (!isBrowser(root)) return;
    const release = anchorIn(parentBoxOf(root));
    const observer = new ResizeObserver(() => {
      const { clientWidth, clientHeight } = root;
      if (!clientWidth || !clientHeight) return;
      const cell = Math.max(cellSize, clientWidth / MAX_SIDE, clientHeight / MAX_SIDE);
      const width = Math.max(4, Math.round(clientWidth / cell));
      const height = Math.max(4, Math.round(clientHeight / cell));
      setGrid((old) => (old?.width === width && old.height === height ? old : { width, height }));
    });
    observer.observe(root);
    return stopAll([() => observer.disconnect(), release]);
  }, [rootRef, cellSize]);
  return grid;
}

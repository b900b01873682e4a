import { useEffect, useState, useSyncExternalStore } from 'react';
import { MAX_SIDE } from '../../engine/limits.js';
import type { RootRef } from '../../hooks/useBehaviours.js';
import { isBrowser } from '../board/motion.js';

interface Grid {
  width: number;
  height: number;
}

/** The board whose cells come nearest to this size in the element, once that has been measured. */
export function useFittedGrid(rootRef: RootRef, cellSize: number): Grid | undefined {
  const [grid, setGrid] = useState<Grid>();
  useEffect(() => {
    const root = rootRef.current!;
    if (!isBrowser(root)) return;
    const observer = new ResizeObserver(() => {
      const { clientWidth, clientHeight } = root;
      if (!clientWidth || !clientHeight) return;
      const cell = Math.max(cellSize, clientWidth / MAX_SIDE, clientHeight / MAX_SIDE);
      const width = Math.max(4, Math.round(clientWidth / cell));
      const height = Math.max(4, Math.round(clientHeight / cell));
      setGrid((old) => (old?.width === width && old.height === height ? old : { width, height }));
    });
    observer.observe(root);
    return () => observer.disconnect();
  }, [rootRef, cellSize]);
  return grid;
}

const stillnessQuery = (): MediaQueryList | undefined =>
  isBrowser(document.documentElement) ? matchMedia('(prefers-reduced-motion: reduce)') : undefined;

function onStillnessChange(listener: () => void): () => void {
  const query = stillnessQuery();
  query?.addEventListener('change', listener);
  return () => query?.removeEventListener('change', listener);
}

export const usePrefersStillness = (): boolean =>
  useSyncExternalStore(
    onStillnessChange,
    () => stillnessQuery()?.matches ?? false,
    () => false,
  );

import { useInsertionEffect, useRef } from 'react';

/** The newest value, for listeners that must not be set up again when an inline prop changes. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  useInsertionEffect(() => {
    latest.current = value;
  });
  return latest;
}

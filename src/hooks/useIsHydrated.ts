import { useSyncExternalStore } from 'react';

const neverChanges = () => (): void => undefined;

/** False on a server, and while React takes over a server's HTML. */
export const useIsHydrated = (): boolean =>
  useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );

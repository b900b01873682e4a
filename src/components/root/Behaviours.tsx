import { runAutopilot } from '../../behaviours/autopilot.js';
import { keepBestScore } from '../../behaviours/bestScore.js';
import { callHost } from '../../behaviours/callbacks.js';
import { guideFocus } from '../../behaviours/focus.js';
import { steerByGestures } from '../../behaviours/gestures.js';
import { pauseWithoutKeys } from '../../behaviours/pauseWithoutKeys.js';
import { shareDevices } from '../../behaviours/sharedDevices.js';
import { watchSight } from '../../behaviours/sight.js';
import type { Behaviour, MountedGame } from '../../behaviours/types.js';
import { useBehaviour, useMountedGame, type RootRef } from '../../hooks/useBehaviours.js';
import { useConfig } from '../../hooks/useConfig.js';
import { useGameLoop } from '../../hooks/useGameLoop.js';
import { useHold } from '../../hooks/useHold.js';
import type { Config } from '../../store/config.js';
import type { GameStore } from '../../store/types.js';

interface BehavioursProps {
  store: GameStore;
  config: Config | undefined;
  rootRef: RootRef;
  props: ReturnType<MountedGame['props']>;
}

const always: Behaviour = (game) =>
  [callHost, watchSight, pauseWithoutKeys, shareDevices, steerByGestures, guideFocus].flatMap(
    (behaviour) => behaviour(game),
  );

/**
 * Every effect of a game. It comes before the root's other children, so all of them are in place
 * before any effect of the host's can dispatch.
 */
export function Behaviours({ store, config, rootRef, props }: BehavioursProps): null {
  const { clock, paused = false, storage, autopilot, sound } = props;
  const mounted = useMountedGame(store, rootRef, props);

  useBehaviour(mounted, keepBestScore, storage);
  useBehaviour(mounted, always);
  useGameLoop(clock === 'manual' ? null : store);
  useConfig(store, config);
  useHold(store, paused);
  useBehaviour(mounted, autopilot && runAutopilot);
  useBehaviour(mounted, sound?.play);
  return null;
}

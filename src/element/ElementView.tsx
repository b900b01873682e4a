import { Component, type ReactNode } from 'react';
import { SnakeGame } from '../components/SnakeGame.js';
import { messageOf } from '../engine/checks.js';
import { readAttributes } from './attributes.js';
import { messagesFor } from './language.js';
import type { SnakeGameEventMap } from './types.js';

interface ViewProps {
  host: HTMLElement;
  /** Out of the page, perhaps only for a move. */
  isAway: boolean;
}

interface ViewState {
  fault: string | null;
}

const HOST_CSS = ':host(:not([hidden])){display:block}';

function Game({ host, isAway }: ViewProps): ReactNode {
  const props = readAttributes(host);
  const emit = <Type extends keyof SnakeGameEventMap>(
    type: Type,
    detail: SnakeGameEventMap[Type]['detail'],
  ): boolean =>
    host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));

  return (
    <SnakeGame
      {...props}
      messages={{ ...messagesFor(host), ...props.messages }}
      paused={isAway || props.paused}
      nonce={host.nonce}
      onStart={(game) => emit('start', game)}
      onEat={(game, meal) => emit('eat', { ...game, meal })}
      onGameOver={(result) => emit('gameover', result)}
      onStatusChange={(game) => emit('statuschange', game)}
    />
  );
}

/** The game, or else the reason why there is none. Each render by the element tries again. */
export class ElementView extends Component<ViewProps, ViewState> {
  override state: ViewState = { fault: null };

  static getDerivedStateFromError = (error: unknown): ViewState => ({
    fault: messageOf(error),
  });

  override componentDidUpdate(before: ViewProps): void {
    if (before !== this.props && this.state.fault) this.setState({ fault: null });
  }

  override render(): ReactNode {
    const { fault } = this.state;
    return (
      <>
        <style nonce={this.props.host.nonce}>{HOST_CSS}</style>
        {fault === null ? (
          <Game {...this.props} />
        ) : (
          <p role="alert" lang="en">{`<snake-game>: ${fault}`}</p>
        )}
      </>
    );
  }
}

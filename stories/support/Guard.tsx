import { Component, type ReactNode } from 'react';

interface GuardProps {
  /** When this changes, the children get another try. */
  attempt: string;
  children: ReactNode;
}

interface GuardState {
  attempt?: string;
  error?: Error | undefined;
}

/** Shows the game's message for a bad value in its place, until the value changes. */
export class Guard extends Component<GuardProps, GuardState> {
  state: GuardState = {};

  static getDerivedStateFromError = (error: Error): GuardState => ({ error });

  static getDerivedStateFromProps = ({ attempt }: GuardProps, state: GuardState) =>
    attempt === state.attempt ? null : { attempt, error: undefined };

  render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <div role="alert" className="refusal">
        <strong>The game refuses this value</strong>
        <p>{this.state.error.message}</p>
      </div>
    );
  }
}

// The build puts Preact in place of React.
import { options } from 'preact';
import { createRoot, type Root } from 'react-dom/client';
import { boardIn, type Stop } from '../input/dom.js';
import { ATTRIBUTES } from './attributes.js';
import { ElementView } from './ElementView.js';
import { watchLanguage } from './language.js';

/** The class is made only here, because a server has no `HTMLElement` to extend. */
export function defineElement(tagName: string): void {
  // Preact would run effects after the next frame, and until then a key would start the old game.
  options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);

  class SnakeGameElement extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    readonly #shadow = this.attachShadow({ mode: 'open' });
    #root: Root | undefined;
    #stopWatching: Stop | undefined;

    connectedCallback(): void {
      this.#root ??= createRoot(this.#shadow);
      this.#stopWatching?.();
      this.#stopWatching = watchLanguage(this, () => this.#render());
      this.#render();
    }

    attributeChangedCallback(): void {
      this.#render();
    }

    disconnectedCallback(): void {
      // A move is a removal and an insertion. It takes the focus, so the round pauses, but is kept.
      this.#render({ isAway: true });
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#stopWatching?.();
        this.#root?.unmount();
        this.#root = undefined;
      });
    }

    /** Hands the keys to the game. */
    override focus(options?: FocusOptions): void {
      boardIn(this.#shadow.querySelector('.rsk-game') ?? this)?.focus(options);
    }

    #render({ isAway = false } = {}): void {
      this.#root?.render(<ElementView host={this} isAway={isAway} />);
    }
  }

  customElements.define(tagName, SnakeGameElement);
}

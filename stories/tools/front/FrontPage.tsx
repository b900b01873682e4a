import type { ReactNode } from 'react';
import { beeps, Settings, SnakeGame } from 'react-snake-kit';
import { ALL_MODES } from '../../controls/catalogue';
import type { Look } from '../../controls/props';
import { guidePlace, Link } from '../../support/Link';
import { Code } from '../Code';
import './FrontPage.css';
import { Gallery } from './Gallery';

const USE = `import { SnakeGame } from 'react-snake-kit';
export const Game = () => <SnakeGame />;`;

const RULES = { width: 15, height: 15, startLength: 4 };

export const FrontPage = ({ look }: { look: Look }): ReactNode => (
  <main className="tool front">
    <div className="hero">
      <header>
        <h1>
          Snake, for any <span>React</span> app
        </h1>
      </header>
      <div className="heroGame">
        <SnakeGame {...look} rules={RULES} sound={beeps}>
          <Settings modes={ALL_MODES} />
        </SnakeGame>
      </div>
      <div className="start">
        <p className="lead">
          One component for a 404 page, a loading screen or a campaign. It plays by keys, touch or
          gamepad, and three colours make it yours.
        </p>
        <Code language="sh">npm install path/to/react-snake-kit-0.2.0.tgz</Code>
        <Code language="tsx">{USE}</Code>
        <nav className="row" aria-label="Next steps">
          <Link className="chip" data-main to={guidePlace('getting-started')}>
            Get started
          </Link>
          <Link className="chip" to="/story/tools--playground">
            Playground
          </Link>
          <Link className="chip" to="/story/tools--theme-builder">
            Theme builder
          </Link>
        </nav>
      </div>
    </div>
    <Gallery look={look} />
  </main>
);

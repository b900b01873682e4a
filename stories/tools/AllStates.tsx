import type { ReactNode } from 'react';
import { SnakeGame } from 'react-snake-kit';
import type { Look } from '../controls/props';
import { held } from '../support/held';
import { Link } from '../support/Link';
import { MOMENTS } from '../support/moments';
import { inWords, Page, storyPlace } from './Page';

export const StateWall = ({ look }: { look: Look }): ReactNode => (
  <ul className="wall">
    {Object.entries(MOMENTS).map(([name, moment]) => (
      <li key={name}>
        <Link className="caption" to={storyPlace('states', name)}>
          {inWords(name)}
        </Link>
        {held(moment, <SnakeGame {...look} instructions={null} />)}
      </li>
    ))}
  </ul>
);

export const AllStates = ({ look }: { look: Look }): ReactNode => (
  <Page
    title="Every state"
    lead="Each is a real round, held at one moment. The toolbar changes the theme and language of them all."
  >
    <StateWall look={look} />
  </Page>
);

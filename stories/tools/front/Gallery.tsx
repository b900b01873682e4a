import { useState, type ReactNode } from 'react';
import { SnakeBackdrop, type SnakeBackdropProps } from 'react-snake-kit';
import { modeOf, MODES, namesIn, PRESETS, THEMES } from '../../controls/catalogue';
import type { Look } from '../../controls/props';
import { Link } from '../../support/Link';
import { inWords, Section, storyPlace } from '../Page';

interface Exhibit {
  name: string;
  about?: string;
  props: SnakeBackdropProps;
}

const THEME_NOTES = {
  neon: 'Light on a night grid',
  reef: 'Under the sea',
  candy: 'A sweet picnic',
  dark: 'The default, at night',
  highContrast: 'Bright on black',
  lcd: 'An old phone',
};

const PRESET_NOTES = {
  desktop: 'A Win32 window',
  terminal: 'A console, with speeds',
  bricks: 'Turbo C graphics',
  glyphs: 'Drawn in characters',
  arcade: 'Levels that speed up',
};

const SHELVES: Record<string, { lead: string; exhibits: Exhibit[] }> = {
  themes: {
    lead: 'Any theme suits any game.',
    exhibits: namesIn(THEME_NOTES).map((name) => ({
      name,
      about: THEME_NOTES[name],
      props: { theme: THEMES[name] },
    })),
  },
  modes: {
    lead: 'Import the ones that you want, and mix them.',
    exhibits: namesIn(MODES).map((name) => ({
      name,
      about: MODES[name],
      // Nobody is here to steer a second player, so the computer stands in.
      props: { modes: [modeOf(name === 'twoPlayers' ? 'rival' : name)] },
    })),
  },
  presets: {
    lead: 'Five classic games, each with its own rules, keys and look.',
    exhibits: namesIn(PRESETS).map((name) => ({
      name,
      about: PRESET_NOTES[name],
      props: { theme: PRESETS[name].theme, smooth: false },
    })),
  },
};

const RULES = { startLength: 4, tickMs: 190 };

/** Live games that lead to their stories. Those out of view rest. */
export function Gallery({ look }: { look: Look }): ReactNode {
  const [isPaused, setPaused] = useState(false);
  return (
    <div className="gallery stack">
      <button className="chip" onClick={() => setPaused(!isPaused)}>
        {isPaused ? 'Play all' : 'Pause all'}
      </button>
      {Object.entries(SHELVES).map(([group, { lead, exhibits }]) => (
        <Section key={group} title={inWords(group)} lead={lead}>
          <ul className="wall">
            {exhibits.map(({ name, about, props }) => (
              <li key={name}>
                <Link className="exhibit" to={storyPlace(group, name)}>
                  <div className="screen">
                    <SnakeBackdrop
                      cellSize={16}
                      rules={RULES}
                      paused={isPaused}
                      {...look}
                      {...props}
                    />
                  </div>
                  <strong>{name === 'lcd' ? 'LCD' : inWords(name)}</strong>
                  {about && <small>{about}</small>}
                </Link>
              </li>
            ))}
          </ul>
        </Section>
      ))}
    </div>
  );
}

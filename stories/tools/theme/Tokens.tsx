import { useState, type ReactNode } from 'react';
import { namesIn } from '../../controls/catalogue';
import type { Look } from '../../controls/props';
import { Link } from '../../support/Link';
import { Page } from '../Page';
import { Contrasts } from './Contrasts';
import { Sample } from './Sample';
import { COLOUR_TOKENS, OTHER_TOKENS, type Values } from './tokenList';

const TOKENS = { ...COLOUR_TOKENS, ...OTHER_TOKENS };

const LEAD = (
  <>
    These are the values in force for the toolbar's theme. Set any of them on an ancestor of the
    game, or try your own in the <Link to="/story/tools--theme-builder">theme builder</Link>.
  </>
);

export function Tokens({ look }: { look: Look }): ReactNode {
  const [values, setValues] = useState<Values>();
  return (
    <Page title="Tokens" lead={LEAD}>
      <div className="columns">
        <ul className="card tokens">
          {values &&
            namesIn(TOKENS).map((name) => (
              <li key={name}>
                <span
                  className="swatch"
                  style={
                    name in COLOUR_TOKENS ? { background: values[name] } : { visibility: 'hidden' }
                  }
                />
                <span>
                  <code>--snake-{name}</code>
                  <small>{TOKENS[name]}</small>
                </span>
                <code>{values[name]}</code>
              </li>
            ))}
        </ul>
        <div className="sticks">
          <Sample look={look} onRead={setValues} />
        </div>
      </div>
      {values && <Contrasts values={values} />}
    </Page>
  );
}

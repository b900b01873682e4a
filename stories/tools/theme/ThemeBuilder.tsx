import { useState, type CSSProperties, type ReactNode } from 'react';
import * as kit from 'react-snake-kit';
import replays from '../../../tests/fixtures/replays-v1.json';
import type { Look } from '../../controls/props';
import { StateWall } from '../AllStates';
import { Code } from '../Code';
import { Page, Section } from '../Page';
import { useKept } from '../useKept';
import { Contrasts, ContrastVerdict } from './Contrasts';
import { Pickers, type Design } from './Pickers';
import { Sample } from './Sample';
import type { Values } from './tokenList';

const propertiesOf = (design: Design): [string, string][] =>
  Object.entries(design).flatMap(([name, value]) => (value ? [[`--snake-${name}`, value]] : []));

const cssOf = (design: Design): string =>
  `:root {\n${propertiesOf(design)
    .map(([name, value]) => `  ${name}: ${value};\n`)
    .join('')}}\n`;

/** The parts that the sample game does not have, or has only on some screens. */
const OtherParts = ({ look }: { look: Look }): ReactNode => (
  <div className="wall otherParts">
    <kit.SnakeReplay {...look} replay={replays.default.replay} />
    <kit.SnakeProvider {...look} clock="manual" storage={false}>
      <kit.Instructions full />
      <kit.DirectionPad style={{ display: 'grid' }} />
    </kit.SnakeProvider>
  </div>
);

interface ThemeBuilderProps {
  initial: Design;
  messages: Look['messages'];
  onChange: (design: Design) => void;
}

export function ThemeBuilder({ initial, messages, onChange }: ThemeBuilderProps): ReactNode {
  const [design, update] = useKept(initial, onChange);
  const [values, setValues] = useState<Values>();
  const look = { messages };
  return (
    <div style={Object.fromEntries(propertiesOf(design)) as CSSProperties}>
      <Page
        title="Theme builder"
        lead="Pick three colours, and the game works out the rest so that all of it can be seen."
      >
        <div className="columns">
          <div className="stack">
            {values && <Pickers design={design} values={values} update={update} />}
            {values && <ContrastVerdict values={values} />}
            <Code language="css">{cssOf(design)}</Code>
          </div>
          <div className="sticks">
            <Sample look={look} onRead={setValues} />
          </div>
        </div>
        {values && <Contrasts values={values} />}
        <Section title="Every state">
          <StateWall look={look} />
        </Section>
        <Section title="The other parts">
          <OtherParts look={look} />
        </Section>
      </Page>
    </div>
  );
}

import { useEffect, useState, type ReactNode } from 'react';
import { SnakeGame } from 'react-snake-kit';
import { codeOf } from '../../code/codeOf';
import { attributesOf, scriptTagOf } from '../../code/scriptTag';
import { lookOf, type Globals } from '../../controls/props';
import { Code } from '../Code';
import { Section } from '../Page';
import { gameOptionsOf, type Plan } from './plan';

/** The game on the stage, as code for React and for a plain page. */
export function Snippets({ plan, globals }: { plan: Plan; globals: Globals }): ReactNode {
  const [jsx, setJsx] = useState('');
  useEffect(() => {
    void codeOf(() => <SnakeGame {...gameOptionsOf(plan)} {...lookOf(plan, globals)} />).then(
      setJsx,
    );
  }, [plan, globals]);
  return (
    <div className="columns">
      <Section title="In React">{jsx && <Code language="tsx">{jsx}</Code>}</Section>
      <Section title="In a plain page">
        <Code language="html">{scriptTagOf(attributesOf(plan, globals, gameOptionsOf(plan)))}</Code>
      </Section>
    </div>
  );
}

import { useId, type ReactNode } from 'react';
import './Page.css';

interface Titled {
  title: string;
  lead?: ReactNode;
  children: ReactNode;
}

/** The frame of a tool. */
export const Page = ({ title, lead, children }: Titled): ReactNode => (
  <main className="tool">
    <header>
      <h1>{title}</h1>
      <p className="lead">{lead}</p>
    </header>
    {children}
  </main>
);

export function Section({ title, lead, children }: Titled): ReactNode {
  const id = useId();
  return (
    <section className="section" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {lead && <p className="lead">{lead}</p>}
      {children}
    </section>
  );
}

/** `HitAWall` as "Hit a wall". */
export const inWords = (name: string): string =>
  name
    .replace(/\B[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase());

/** The place of the story that is exported under this name. */
export const storyPlace = (group: string, name: string): string =>
  `/story/${group}--${inWords(name).toLowerCase().replaceAll(' ', '-')}`;

import { useEffect, useRef, type ReactNode } from 'react';
import { namesIn } from '../../controls/catalogue';
import { hexOf } from './colours';
import { COLOUR_TOKENS, FITTED, OTHER_TOKENS, type Values } from './tokenList';

const COLOURS = [...namesIn(COLOUR_TOKENS), ...FITTED];

function read(probe: HTMLElement): Values {
  const colours = COLOURS.map((name, index) => [
    name,
    hexOf(getComputedStyle(probe.children[index]).color),
  ]);
  const others = namesIn(OTHER_TOKENS).map((name) => [
    name,
    getComputedStyle(probe).getPropertyValue(`--_${name}`),
  ]);
  return Object.fromEntries([...colours, ...others]);
}

/** Inside a game, it tells what the tokens come to there, whenever that changes. */
export function Probe({ onRead }: { onRead: (values: Values) => void }): ReactNode {
  const probeRef = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const probe = probeRef.current!;
    const report = (): void => onRead(read(probe));
    // A theme, a fitted colour and the page's own colours all arrive in some ancestor's style.
    const observer = new MutationObserver(report);
    for (let around = probe.parentElement; around; around = around.parentElement) {
      observer.observe(around, { attributeFilter: ['style'] });
    }
    report();
    return () => observer.disconnect();
  }, [onRead]);

  return (
    <span hidden ref={probeRef}>
      {COLOURS.map((name) => (
        <span key={name} style={{ color: `var(--_${name})` }} />
      ))}
    </span>
  );
}

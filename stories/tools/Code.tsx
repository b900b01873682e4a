import { useEffect, useState, type ReactNode } from 'react';
import './Code.css';

const SHOWN_MS = 2000;

interface CodeProps {
  language: 'sh' | 'tsx' | 'html' | 'css';
  children: string;
}

/** Code with a button that copies it. */
export function Code({ language, children }: CodeProps): ReactNode {
  const [outcome, setOutcome] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(''), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(children);
      setOutcome('Copied');
    } catch {
      // There is no clipboard on plain http.
      setOutcome('Select it to copy');
    }
  }

  // Every second piece is in quotes.
  const pieces = children.trimEnd().split(/('[^'\n]*'|"[^"\n]*")/);
  return (
    <div className="code" dir="ltr">
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- what scrolls must take focus */}
      <pre data-language={language} tabIndex={0}>
        {pieces.map((piece, index) => (index % 2 ? <span key={index}>{piece}</span> : piece))}
      </pre>
      <button onClick={copy} aria-live="polite">
        {outcome || 'Copy'}
      </button>
    </div>
  );
}

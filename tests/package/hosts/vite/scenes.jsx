// scenes.html?scene=Name&props={…} shows a recipe, or one of the scenes below.
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { SnakeBackdrop, SnakeGame } from 'react-snake-kit';
import { AcrossReload } from './recipes/AcrossReload';

/** The boxes of shadcn/ui's dialog, as Tailwind computes them. */
function ShadcnDialog(props) {
  const css = `
    * { box-sizing: border-box; margin: 0 }
    [role=dialog] {
      position: fixed; top: 50%; left: 50%; translate: -50% -50%; display: grid; gap: 16px;
      width: 100%; max-width: min(32rem, 100% - 2rem); padding: 24px; border: 1px solid;
    }`;
  return (
    <div role="dialog" aria-label="Snake">
      <style>{css}</style>
      <div style={{ display: 'grid', gap: 8 }}>
        <h2 style={{ fontSize: 18, lineHeight: 1 }}>Take a break</h2>
        <p style={{ fontSize: 14, lineHeight: '20px' }}>Your export is on its way.</p>
      </div>
      <SnakeGame {...props} />
      <div style={{ display: 'flex', justifyContent: 'end' }}>
        <button style={{ height: 36 }}>Close</button>
      </div>
    </div>
  );
}

function Backdrop({ parent, wrapper, isGone, ...props }) {
  const backdrop = !isGone && <SnakeBackdrop seed={1} {...props} />;
  return (
    <>
      <p>Before</p>
      <header style={{ background: 'pink', ...parent }}>
        {wrapper ? <div style={wrapper}>{backdrop}</div> : backdrop}
        <h1 style={{ margin: 0, height: 200 }}>Heading</h1>
      </header>
      <button>After</button>
      {/* Its styles come later in the page than the backdrop's. */}
      <SnakeGame style={{ marginTop: 2000 }} />
    </>
  );
}

const Reload = () => <AcrossReload onGameOver={(result) => (window.result = result)} />;

const recipes = Object.values(import.meta.glob('./recipes/*.tsx', { eager: true }));
const scenes = Object.assign({ ShadcnDialog, Backdrop, Reload }, ...recipes);
const query = new URLSearchParams(location.search);
const root = createRoot(document.getElementById('root'));

window.show = (props) => {
  const Scene = scenes[query.get('scene')];
  root.render(
    <StrictMode>
      <Scene {...props} />
    </StrictMode>,
  );
};
window.show(JSON.parse(query.get('props')));

import { beforeAll } from 'vitest';
import { installApp, pack, serve } from './apps.js';
import { shareChromium } from './browsers.js';
import { copyRecipes } from './snippets.js';

/** Serves hosts/vite/scenes.jsx in development, where StrictMode acts. Returns what opens a scene. */
export function shareScenes() {
  let url;
  beforeAll(async () => {
    const app = installApp('vite', pack());
    copyRecipes(app);
    url = await serve(app, 'npx vite --host 127.0.0.1 --port PORT');
  });
  const open = shareChromium();
  return (scene, props = {}, options = {}) =>
    open(
      `${url}/scenes.html?${new URLSearchParams({ scene, props: JSON.stringify(props) })}`,
      options,
    );
}

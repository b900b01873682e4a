import { addons, type State } from 'storybook/manager-api';
import { create } from 'storybook/theming';

/** Storybook takes a phone on its side for a desktop, and would leave the game no room. */
const cramped = matchMedia('(min-width: 600px) and (max-width: 999px)');

const isTool = ({ index, storyId }: State): boolean =>
  index?.[storyId]?.tags.includes('tool') ?? false;

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'react-snake-kit', colorSecondary: '#0c7a39' }),
  // A game is short of height before it is short of width.
  layout: { panelPosition: 'right', navSize: 220, rightPanelWidth: 400 },
  // A tool has its own controls and code.
  layoutCustomisations: {
    showPanel: (state: State, isShown: boolean) => isShown && !isTool(state),
  },
  // Roots would be listed after all the single pages, out of the order in preview.tsx.
  sidebar: { showRoots: false },
});

addons.register('room-for-the-game', (api) => {
  const makeRoom = (): void => api.toggleFullscreen(cramped.matches);
  cramped.addEventListener('change', makeRoom);
  if (cramped.matches) api.once('storySpecified', makeRoom);
});

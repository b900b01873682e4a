import { addons } from 'storybook/manager-api';

// Roots would be listed after all the single pages, out of the order in preview.tsx.
addons.setConfig({ sidebar: { showRoots: false } });

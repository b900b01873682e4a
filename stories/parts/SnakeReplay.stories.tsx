import { SnakeReplay } from 'react-snake-kit';
import version1 from '../../tests/fixtures/replays-v1.json';
import version2 from '../../tests/fixtures/replays-v2.json';
import type { Args } from '../controls/controls';
import { changed, lookOf, modesOf } from '../controls/props';
import { story, type Story } from '../support/stories';

export default { title: 'Parts/SnakeReplay', component: SnakeReplay, tags: ['autodocs'] };

const playing = (replay: string, given?: Partial<Args>): Story => ({
  ...story(given, ['autoPlay', 'pictures']),
  render: (args, { globals }) => (
    <SnakeReplay
      replay={replay}
      modes={modesOf(args)}
      {...changed(args, 'autoPlay')}
      {...lookOf(args, globals)}
    />
  ),
});

export const Default = playing(version1.default.replay);
export const WithAMode = playing(version2.portals.replay, { modes: ['portals'] });
export const CutShort = playing(version1.default.replay.slice(0, 90));

import { check, circle, defineMode, type Shape } from './api.js';

interface Options {
  /** Seconds of play. 60 by default. */
  seconds: number;
}

const WARNING_SECONDS = 10;

const STOPWATCH: Shape[] = [
  { d: 'M9.5 2h5M12 2v3M18.2 6.8l1.6-1.6', color: 'blue', line: 2.2 },
  { d: circle(12, 13.5, 9.2), color: 'blue' },
  { d: circle(12, 13.5, 6.8), color: 'board' },
  { d: 'M12 13.5V8a5.5 5.5 0 0 1 4.76 8.25z', color: 'food' },
  { d: circle(12, 13.5, 1.4), color: 'text' },
];

const asClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** The round is over, with the cause `'time'`, at the first tick that reaches the limit. */
export const timeLimit = defineMode<Options, { hasWarned: boolean }>({
  id: 'timeLimit',
  options: { seconds: check.number(0.1, 86_400) },
  defaults: { seconds: 60 },
  refuses: { stepOnTurn: 'moves between ticks would take no time' },
  state: ({ seconds }) => ({ hasWarned: seconds <= WARNING_SECONDS }),

  afterTick(round) {
    const left = round.options.seconds - round.game.elapsedMs / 1000;
    if (left <= 0) round.lose('time');
    else if (left <= WARNING_SECONDS && !round.state.hasWarned) {
      round.remember({ hasWarned: true });
      round.emit('hurry');
    }
  },

  figures: ({ game, options }) => ({
    timeLeft: asClock(Math.max(0, Math.ceil(options.seconds - game.elapsedMs / 1000))),
  }),
  texts: {
    en: {
      name: 'Time limit',
      help: 'Score all you can in {seconds} seconds.',
      timeLeft: 'Time left',
      hurry: 'Ten seconds left',
      time: 'Time is up',
    },
    'zh-CN': {
      name: '限时',
      help: '在 {seconds} 秒内尽量多得分。',
      timeLeft: '剩余时间',
      hurry: '还剩十秒',
      time: '时间到',
    },
  },
  pictures: { icon: STOPWATCH, timeLeft: STOPWATCH },
  sounds: { hurry: [880, 660, 880, 660] },
});

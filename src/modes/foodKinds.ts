import { check, defineMode, type ItemFields, type Round, type Shape } from './api.js';
import { HARMFUL, HARMLESS } from './foodKinds/pictures.js';

interface FoodKind {
  /** The `kind` of its items, meals and picture. */
  id: string;
  /** Its points. The game's `foodValue` by default. */
  value?: number | null | undefined;
  /** The cells that it adds. 1 by default. */
  grow?: number | undefined;
  /** How often it comes, beside the other kinds. 1 by default. */
  weight?: number | undefined;
  /** It leaves after so many ticks. */
  ticks?: number | null | undefined;
  /** Eating it is a crash, with the cause `'poison'`. */
  fatal?: boolean | undefined;
}

interface Options {
  /** Apple, cherry and poison by default. */
  kinds: readonly FoodKind[] | null;
}

/** The state is the ids of the harmful foods, oldest first. */
type FoodRound = Round<Options, number[]>;

const MAX_HARMFUL = 3;
const DRAW_STEPS = 1_000_000_000;

const kindsOf = ({ kinds }: Options, foodValue = 1): readonly FoodKind[] =>
  kinds ?? [
    { id: 'apple', weight: 5 },
    { id: 'cherry', weight: 2, value: 3 * foodValue, ticks: 30 },
    { id: 'poison', weight: 3, value: -2 * foodValue, grow: -2, ticks: 80 },
  ];

const isHarmful = ({ fatal, value, grow = 1 }: FoodKind): boolean =>
  fatal === true || (value ?? 0) < 0 || grow < 0;

const checkKind = check.shape<FoodKind>(
  {
    id: check.text(1, 40),
    value: check.nullable(check.integer(-1_000_000, 1_000_000)),
    grow: check.integer(-1000, 1000),
    weight: check.number(0.001, 1_000_000),
    ticks: check.nullable(check.integer(1, 1_000_000)),
    fatal: check.flag,
  },
  { grow: 1, weight: 1, fatal: false },
);

function checkKinds(value: unknown, name: string): FoodKind[] {
  const kinds = check.listOf(checkKind, 1, 32)(value, name);
  const ids = kinds.map(({ id }) => id);
  if (new Set(ids).size < ids.length) check.refuse(name, 'kinds whose ids differ', ids);
  if (kinds.every(isHarmful)) check.refuse(name, 'kinds of which one does no harm', ids);
  return kinds;
}

function drawKind(round: FoodRound, kinds: readonly FoodKind[]): FoodKind {
  const total = kinds.reduce((sum, { weight }) => sum + weight!, 0);
  let rest = (round.draw(DRAW_STEPS) / DRAW_STEPS) * total;
  return kinds.find(({ weight }) => (rest -= weight!) < 0)!;
}

const fieldsOf = ({
  id,
  value,
  grow,
  ticks,
  fatal,
}: FoodKind): Omit<ItemFields, 'cell' | 'effect'> => ({
  kind: id,
  value: value ?? undefined,
  grow,
  ticks: ticks ?? undefined,
  cause: fatal ? 'poison' : undefined,
});

function placeHarmful(round: FoodRound, kind: FoodKind): void {
  const cell = round.freeCell(round.canBlock);
  if (!cell) return;
  const out = round.state.flatMap((id) => round.item(id) ?? []);
  if (out.length === MAX_HARMFUL) round.remove(out.shift()!);
  out.push(round.place({ ...fieldsOf(kind), cell, effect: 'harmful', isFood: true }));
  round.remember(out.map(({ id }) => id));
}

/** A kind gets the picture of its name, or else one that no other kind has. */
function handOut(pictures: Record<string, Shape[]>, kinds: FoodKind[]): [string, Shape[]][] {
  const spare = Object.keys(pictures).filter((name) => !kinds.some(({ id }) => id === name));
  return kinds.flatMap(({ id }) => {
    const name = Object.hasOwn(pictures, id) ? id : spare.shift();
    return name ? [[id, pictures[name]!]] : [];
  });
}

/** Each food is of a kind, with its own points, growth and time. */
export const foodKinds = defineMode<Options, number[]>({
  id: 'foodKinds',
  options: { kinds: check.nullable(checkKinds) },
  state: () => [],
  lowersScore: (options) => kindsOf(options).some(({ value }) => (value ?? 0) < 0),

  onFood(round, food) {
    if (food.kind !== 'food') return;
    const kinds = kindsOf(round.options, round.game.foodValue);
    let kind = drawKind(round, kinds);
    // What does harm comes as an extra, so that there is always something to eat.
    if (isHarmful(kind)) {
      placeHarmful(round, kind);
      kind = drawKind(
        round,
        kinds.filter((other) => !isHarmful(other)),
      );
    }
    round.change(food, fieldsOf(kind));
  },
  onTake(round, { item: { id, isFood, value = 0 } }) {
    if (round.state.includes(id)) round.emit('badFood');
    else if (isFood && value > round.game.foodValue) round.emit('treat');
  },

  texts: {
    en: {
      name: 'Food kinds',
      help: 'Some foods are worth more, some do not last, and some are bad for you.',
      treat: 'A treat, for extra points',
      badFood: 'That food was bad',
      poison: 'Poisoned',
    },
    'zh-CN': {
      name: '多种食物',
      help: '有的食物分数更高，有的很快消失，有的吃了有害。',
      treat: '吃到美味，得分更多',
      badFood: '吃坏肚子了',
      poison: '中毒了',
    },
  },
  pictures(options) {
    const harmful = kindsOf(options).filter(isHarmful);
    const harmless = kindsOf(options).filter((kind) => !isHarmful(kind));
    return {
      // However many they are, the harmful ones must all look it.
      ...Object.fromEntries(harmful.map(({ id }) => [id, HARMFUL.poison!])),
      ...Object.fromEntries([...handOut(HARMFUL, harmful), ...handOut(HARMLESS, harmless)]),
      icon: HARMLESS.cherry!,
    };
  },
  sounds: { treat: [1047, 1319, 1568], badFood: [311, 233, 175] },
});

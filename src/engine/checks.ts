/** Returns a clean copy of a value from outside, or throws an error that names it. */
export type Check<T> = (value: unknown, name: string) => T;

export function refuse(name: string, allowed: string, value: unknown): never {
  const isQuoted = typeof value === 'object' || typeof value === 'string';
  // JSON would show NaN as null, and cannot show undefined or a BigInt.
  const given = (isQuoted ? JSON.stringify : String)(value);
  throw new Error(`${name} must be ${allowed}; got ${given.slice(0, 60)}`);
}

export const number =
  (min: number, max: number, kind = 'a number'): Check<number> =>
  (value, name) =>
    typeof value === 'number' &&
    value >= min &&
    value <= max &&
    (kind === 'a number' || value % 1 === 0)
      ? value + 0 // Turns -0, which does not survive JSON, into 0.
      : refuse(name, `${kind} from ${min} to ${max}`, value);

export const integer = (min: number, max: number): Check<number> =>
  number(min, max, 'a whole number');

export const oneOf =
  <T>(choices: readonly T[]): Check<T> =>
  (value, name) =>
    choices.find((choice) => choice === value) ??
    refuse(name, `one of ${choices.join(', ')}`, value);

export const nullable =
  <T>(check: Check<T>): Check<T | null> =>
  (value, name) =>
    value === undefined || value === null ? null : check(value, name);

export const listOf =
  <T>(check: Check<T>, min: number, max: number): Check<T[]> =>
  (value, name) =>
    Array.isArray(value) && value.length >= min && value.length <= max
      ? Array.from(value, (item, index) => check(item, `${name}[${index}]`))
      : refuse(name, `a list of ${min} to ${max} items`, value);

/** An object with no fields but these. The copy has them in this order, so its JSON is stable. */
export const shape =
  <T>(checks: { [K in keyof T]: Check<T[K]> }, defaults: Partial<T> = {}): Check<T> =>
  (value, name) => {
    if (!value || typeof value !== 'object') {
      refuse(name, 'an object', value);
    }
    for (const key in value) {
      oneOf(Object.keys(checks))(key, `a field of ${name}`);
    }
    // Casts: the loop checks and fills each field of T.
    const copy = {} as T;
    for (const key in checks) {
      const given = (value as T)[key];
      copy[key] = checks[key](given === undefined ? defaults[key] : given, `${name}.${key}`);
    }
    return copy;
  };

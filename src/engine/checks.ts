/** Returns a clean copy of a value from outside, or throws an error that names it. */
// As a bare function type, a generic check would be inferred after the hooks that need its type.
export type Check<T> = ((value: unknown, name: string) => T) & CallableFunction;

function describe(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  // JSON would show a Promise, a Set or a Map as {}.
  if (value instanceof Object && Symbol.toStringTag in value) return `a ${value.constructor.name}`;
  try {
    // JSON would show NaN as null, and has no text for undefined.
    return typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? String(value));
  } catch {
    // A BigInt, or an object that holds itself.
    return String(value);
  }
}

export function refuse(name: string, allowed: string, value: unknown): never {
  throw new Error(`${name} must be ${allowed}; got ${describe(value).slice(0, 60)}`);
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : describe(error);

/** An object written as `{ … }`, in this window or another: no list, Promise, Date or Map. */
export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]';

const inRange =
  (kind: string, isOfKind: (value: number) => boolean) =>
  (min: number, max: number): Check<number> =>
  (value, name) =>
    typeof value === 'number' && isOfKind(value) && value >= min && value <= max
      ? value + 0 // Turns -0, which does not survive JSON, into 0.
      : refuse(name, `${kind} from ${min} to ${max}`, value);

export const number = inRange('a number', Number.isFinite);

export const integer = inRange('a whole number', Number.isInteger);

export const text =
  (min: number, max: number): Check<string> =>
  (value, name) =>
    typeof value === 'string' && value.length >= min && value.length <= max
      ? value
      : refuse(name, `text of ${min} to ${max} characters`, value);

export const oneOf =
  <const T>(choices: readonly T[]): Check<T> =>
  (value, name) =>
    choices.find((choice) => choice === value) ??
    refuse(name, `one of ${choices.join(', ')}`, value);

export const flag = oneOf([true, false]);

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
    if (!isPlainObject(value)) refuse(name, 'an object', value);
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

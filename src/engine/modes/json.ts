import { isPlainObject, refuse } from '../checks.js';

const MAX_DEPTH = 32;

/** A copy that no hook can change in place, or an error if JSON would not give the value back. */
export function frozenJson<T>(value: T, name: string): T {
  const copy = (part: unknown, depth: number): unknown => {
    if (part === null || typeof part === 'string' || typeof part === 'boolean') return part;
    // Adding 0 turns -0, which JSON does not have, into 0.
    if (typeof part === 'number' && Number.isFinite(part)) return part + 0;
    if (depth < MAX_DEPTH && Array.isArray(part)) {
      return Object.freeze(Array.from(part, (item) => copy(item, depth + 1)));
    }
    if (depth === MAX_DEPTH || !isPlainObject(part)) refuse(name, 'plain JSON', part);
    const fields: Record<string, unknown> = {};
    for (const key in part) if (part[key] !== undefined) fields[key] = copy(part[key], depth + 1);
    return Object.freeze(fields);
  };
  return copy(value, 0) as T; // Cast: the copy has the shape of the value.
}

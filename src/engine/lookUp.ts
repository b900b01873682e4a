/** A field of a table whose keys come from users, who may well name something `constructor`. */
export const lookUp = <T>(
  table: Readonly<Record<string, T>> | undefined,
  key: string,
): T | undefined => (table && Object.hasOwn(table, key) ? table[key] : undefined);

/** With its keys as the database spells them. Deeper keys are data, and stay. */
export function inSqlNames(row: object): object {
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [sqlName(name), value]));
}

const sqlNames = new Map<string, string>();

function sqlName(name: string): string {
  const known = sqlNames.get(name) ?? name.replace(/[A-Z]/g, '_$&').toLowerCase();
  sqlNames.set(name, known);
  return known;
}

export const NAME_MEANINGS = ['name', 'firstName', 'middleName', 'lastName'] as const;

/** From a name, its parts, or both. */
export function wholeName(textOf: (part: (typeof NAME_MEANINGS)[number]) => string | undefined): string {
  const [name, last] = [textOf('name'), textOf('lastName')];
  const given = name ?? [textOf('firstName'), textOf('middleName')].filter(Boolean).join(' ');
  // "Asha Verma" beside "Verma" has its surname already, and "RAMLAL" beside "LAL" has not.
  const hasLast = !last || given.toLowerCase().endsWith(` ${last.toLowerCase()}`);
  return hasLast ? given : `${given} ${last}`.trim();
}

// Checking a value costs far more than sending it, so a request's parts are counted before any of them is checked.

export const REQUEST_LIMITS = {
  /** Lists and objects inside each other. */
  depth: 50,
  /** In the JSON of someone who has logged in, or of a lead source. */
  values: 30_000,
  /** In the JSON that anyone can send. */
  publicValues: 1000,
  /** In an HTML form's post, or in a query string. */
  fields: 1000,
} as const;

const TOO_DEEP = `JSON may be nested at most ${REQUEST_LIMITS.depth} levels deep.`;
const tooMany = (most: number): string => `A request may hold at most ${most.toLocaleString('en')} values.`;
const TOO_MANY_FIELDS = `A form or a query string may have at most ${REQUEST_LIMITS.fields.toLocaleString('en')} fields.`;

/** The limit that JSON is over, if any, in words. It reads no further than that limit, and builds nothing. */
export function excessOfJson(json: string, mostValues: number = REQUEST_LIMITS.values): string | undefined {
  let [depth, values, isInString, isFirst] = [0, 0, false, false];
  for (let at = 0; at < json.length; at++) {
    const character = json.charAt(at);
    if (isInString) {
      if (character === '\\') at++;
      else if (character === '"') isInString = false;
    } else if (character > ' ') {
      const closes = character === '}' || character === ']';
      if (character === ',' || (isFirst && !closes)) values++;
      isFirst = character === '{' || character === '[';
      isInString = character === '"';
      depth += Number(isFirst) - Number(closes);
      if (depth > REQUEST_LIMITS.depth) return TOO_DEEP;
      if (values > mostValues) return tooMany(mostValues);
    }
  }
  return undefined;
}

/** The same for what a library has parsed already. */
export function excessOfValue(
  value: unknown,
  mostValues: number = REQUEST_LIMITS.values,
): string | undefined {
  let [level, values] = [[value], 0];
  for (let depth = 1; level.length > 0; depth++) {
    const holders = level.filter((one) => typeof one === 'object' && one !== null);
    if (holders.length > 0 && depth > REQUEST_LIMITS.depth) return TOO_DEEP;
    level = holders.flatMap((holder): unknown[] => Object.values(holder));
    values += level.length;
    if (values > mostValues) return tooMany(mostValues);
  }
  return undefined;
}

/** Of an HTML form's body or a query string, as it was sent. `field` matches once for each field. */
export function excessOfFields(encoded: string, field: RegExp = /[^&]+/g): string | undefined {
  const found = encoded.matchAll(field);
  for (let count = 0; count <= REQUEST_LIMITS.fields; count++) if (found.next().done) return undefined;
  return TOO_MANY_FIELDS;
}

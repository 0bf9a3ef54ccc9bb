export type Params = Record<string, string>;

function segmentsOf(path: string): string[] {
  return path.replace(/\/$/, '').split('/');
}

function decode(segment: string): string | undefined {
  try {
    return decodeURIComponent(segment);
  } catch {
    return undefined;
  }
}

function matchSegments(pattern: string[], segments: string[]): Params | undefined {
  if (pattern.length !== segments.length) return undefined;
  const params: Params = {};
  for (const [index, expected] of pattern.entries()) {
    const actual = decode(segments[index] ?? '');
    if (expected.startsWith(':') && actual) params[expected.slice(1)] = actual;
    else if (expected.toLowerCase() !== actual?.toLowerCase()) return undefined;
  }
  return params;
}

export type Matcher<Target> = (path: string) => { target: Target; params: Params } | undefined;

/**
 * The one rule of routing, for the server and the browser: any letter case, an optional trailing slash, and a
 * fixed segment before a parameter, so that `/blog/new` is not taken for `/blog/:id`.
 */
export function createMatcher<Target>(
  entries: (readonly [pattern: string, target: Target])[],
): Matcher<Target> {
  const fixed = new Map<string, Target>();
  const varying: { segments: string[]; target: Target; rank: string }[] = [];
  for (const [pattern, target] of entries) {
    const segments = segmentsOf(pattern);
    const rank = segments.map((segment) => Number(segment.startsWith(':'))).join('');
    if (rank.includes('1')) varying.push({ segments, target, rank });
    else fixed.set(segments.join('/').toLowerCase(), target);
  }
  // Not localeCompare: a page's first call of it holds up a cheap phone for 50 ms.
  varying.sort((a, b) => Number(a.rank > b.rank) - Number(a.rank < b.rank));

  return (path) => {
    const exact = fixed.get(path.replace(/\/$/, '').toLowerCase());
    if (exact !== undefined) return { target: exact, params: {} };
    const segments = segmentsOf(path);
    for (const candidate of varying) {
      const params = matchSegments(candidate.segments, segments);
      if (params) return { target: candidate.target, params };
    }
    return undefined;
  };
}

/** Every path that leads to a route. */
export function patternsOf(route: { path: string; aliases?: string[] }): string[] {
  return [route.path, ...(route.aliases ?? [])];
}

export function fillPath(pattern: string, params: Params): string {
  return pattern.replace(/\/:(\w+)/g, (_, name: string) => `/${encodeURIComponent(params[name] ?? '')}`);
}

/** The parameters of a query string that a route declares, in the route's order. */
export function pickQuery(search: string, declared: string[] = []): Params {
  if (declared.length === 0) return {};
  const given = new URLSearchParams(search);
  return Object.fromEntries(
    declared.flatMap((name) => (given.get(name) ? [[name, given.get(name) ?? '']] : [])),
  );
}

export function searchOf(query: Params): string {
  return Object.keys(query).length > 0 ? `?${new URLSearchParams(query).toString()}` : '';
}

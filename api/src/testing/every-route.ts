/** OpenAPI leaves out what only the shell calls, but these must be guarded like any other. */
const INTERNAL = {
  '/api/site/missing': { post: {} },
  '/api/site/documents': { get: {} },
  '/api/previews/documents/{key}': { get: {} },
  '/api/previews/{key}': { get: {} },
  '/api/releases/{section}/{version}/archive': { get: { 'x-roles': ['owner'] } },
  '/api/releases/{section}/{version}/state': { get: {} },
  '/api/releases/{section}/checks': { post: { 'x-roles': ['owner'] } },
  '/api/releases/{section}': { post: { 'x-roles': ['owner'] } },
  '/api/releases/{section}/live': { put: { 'x-roles': ['owner'] } },
};

/** Every route, as OpenAPI's `paths`. */
export async function everyRoute(api) {
  const { paths } = (await api.visitor.get('/api/openapi.json')).json();
  for (const [path, methods] of Object.entries(INTERNAL)) paths[path] = { ...paths[path], ...methods };
  return paths;
}

// The package is CommonJS to Node, where its default export would be the whole module and not `styled`.
export * from 'styled-components/dist/styled-components.cjs.js';
export { styled as default } from 'styled-components/dist/styled-components.cjs.js';

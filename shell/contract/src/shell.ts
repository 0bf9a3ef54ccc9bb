// What the shell's own parts (app, server, tooling) agree on. Sections use none of it.
export * from './boot';
export * from './build-report';
export { isReserved } from './reserved';
export * from './frame';
export * from './language';
export * from './next-page';
export * from './paths';
export * from './render-job';
export { CONTRACT_VERSION } from './section';
export * from './shared-modules';

// The starting colours. A scene is given the owner's as it is served.
export const INK = '#151a33';
export const NIGHT = '#0e1226';
export const SLATE = '#343a5c';
export const SAND = '#fbf5ee';
export const DUNE = '#f3e7d9';
export const SANDSTONE = '#b8452f';
export const BRICK = '#8e3423';
export const CLAY = '#d9775c';
export const BLUSH = '#f0a792';
export const MARIGOLD = '#f2a922';
export const TEAL = '#0f5f5a';
export const JADE = '#4fb3a0';
export const MINT = '#d7f0e8';

export const box = (x: number, y: number, width: number, height: number, fill: string, radius = 0): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;

export const disc = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

export const ring = (x: number, y: number, radius: number, stroke: string, width: number): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="none" stroke="${stroke}" stroke-width="${width}"/>`;

export const shape = (path: string, fill: string): string => `<path d="${path}" fill="${fill}"/>`;

export const line = (path: string, stroke: string, width: number): string =>
  `<path d="${path}" fill="none" stroke="${stroke}" stroke-width="${width}"/>`;

export const at = (x: number, y: number, parts: string[], scale = 1, turn = 0): string =>
  `<g transform="translate(${x} ${y}) scale(${scale}) rotate(${turn})">${parts.join('')}</g>`;

export const faint = (opacity: number, ...parts: string[]): string =>
  `<g opacity="${opacity}">${parts.join('')}</g>`;

export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

export const inTurn = (colours: string[], index: number): string => colours[index % colours.length] ?? INK;

/** From 0 to 1. It looks random, and is the same each time, so a scene can be cached. */
export const scatter = (seed: number): number =>
  Math.round(Math.abs(Math.sin(seed * 12.9898) * 43758.5) % 100) / 100;

const LATTICE =
  '<pattern id="jaali" width="64" height="64" viewBox="0 0 40 40" patternUnits="userSpaceOnUse"><path fill="none" stroke="#fff" stroke-opacity=".16" d="M20 0C22 10 38 10 40 20 38 30 22 30 20 40 18 30 2 30 0 20 2 10 18 10 20 0ZM20 16l4 4-4 4-4-4z"/></pattern>';

export const JAALI = 'url(#jaali)';

/** 1600 by 1000. A phone shows only the middle 750 across, and a wide screen the middle 800 down. */
export const scene = (background: string, parts: string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1600 1000" width="1600" height="1000" stroke-linecap="round" stroke-linejoin="round">${LATTICE}${box(0, 0, 1600, 1000, background)}${parts.join('')}</svg>`;

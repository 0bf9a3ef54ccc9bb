import { arch, chhatri, lamp, monitor, seated } from './people-and-props';
import {
  at,
  BLUSH,
  box,
  BRICK,
  CLAY,
  disc,
  DUNE,
  faint,
  INK,
  inTurn,
  JADE,
  line,
  MARIGOLD,
  SANDSTONE,
  scene,
  shape,
  SLATE,
  TEAL,
  times,
} from './shapes';

const SHIRTS = [MARIGOLD, TEAL, SANDSTONE, SLATE, JADE];

const sunlitArch = (x: number): string =>
  arch(x, 560, 270, 440, BLUSH) +
  arch(x, 544, 230, 398, '#fff6dc') +
  shape(`M${x - 115} 544v-70h40v-30h50v44h46v-70h44v40h50v86z`, '#f6cdb8') +
  at(x + 43, 418, [chhatri('#f6cdb8')], 0.4) +
  line(`M${x} 160V544M${x - 112} 310h224`, BLUSH, 6);

export const lab = scene(DUNE, [
  box(0, 0, 1600, 70, CLAY),
  times(40, (index) => disc(20 + index * 40, 70, 20, CLAY)),
  times(5, (index) => sunlitArch(80 + index * 360)),
  disc(746, 366, 38, MARIGOLD),
  box(0, 590, 1600, 410, '#e7c9ae'),
  faint(
    0.35,
    times(5, (index) => shape(`M${index * 360 - 35} 544h230l260 456h-300z`, '#fff6dc')),
  ),
  times(4, (index) => lamp(260 + index * 360, 230, TEAL)),
  box(0, 720, 1600, 30, BRICK),
  times(6, (index) => box(40 + index * 300, 750, 20, 250, BRICK)),
  times(5, (index) => monitor(200 + index * 300, 720, index * 7 + 1)),
  times(5, (index) => seated(160 + index * 300, 930, inTurn(SHIRTS, index), index, 1.05)),
  times(5, (index) =>
    at(160 + index * 300, 860, [box(-72, 0, 144, 100, INK, 24), box(-9, 100, 18, 40, INK)]),
  ),
]);

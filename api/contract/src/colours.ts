import { z } from 'zod';

export const palette = z.record(
  z.enum([
    'sandstone',
    'ink',
    'sand',
    'marigold',
    'teal',
    'night',
    'slate',
    'muted',
    'mist',
    'dune',
    'edge',
    'brick',
    'clay',
    'blush',
    'peach',
    'jade',
    'mint',
  ]),
  z.string(),
);

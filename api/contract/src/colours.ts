import { z } from 'zod';
import { colourFaults, STARTING_COLOURS, type Colours } from './rules/colours';

const HEX = /^#[0-9a-f]{6}$/;

const colour = (name: keyof Colours, title: string, use: string): z.ZodString =>
  z
    .string()
    .trim()
    .toLowerCase()
    .regex(HEX, 'Enter a colour such as #1d4ed8')
    .meta({ title, description: `${use} At first ${STARTING_COLOURS[name]}.`, format: 'color' });

export const colours = z
  .object({
    sandstone: colour('sandstone', 'Main colour', 'Buttons, links and the arch.'),
    ink: colour('ink', 'Text and dark bands', 'A dark colour.'),
    sand: colour('sand', 'Page', 'A light colour, behind the text.'),
    marigold: colour('marigold', 'Highlight', 'Small accents on the dark bands.'),
    teal: colour('teal', 'Second colour', 'Pictures, the WhatsApp button and messages of success.'),
  })
  .superRefine((chosen, context) => {
    if (!Object.values(chosen).every((hex) => HEX.test(hex))) return;
    for (const [name, message] of colourFaults(chosen))
      context.addIssue({ code: 'custom', path: [name], message });
  });

export const palette = z.record(
  z.enum([
    ...colours.keyof().options,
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

import {
  flag,
  group,
  list,
  longText,
  orNull,
  picture,
  text,
  type Field,
  type Fields,
} from '@parkota/contract/fields';
import { STARTING_COLOURS, type Colours } from './rules/colours';

function section<F extends Fields>(title: string, fields: F): F {
  const titled = Object.entries(fields).map(([name, field]) => [name, { ...field, section: title }]);
  return { ...fields, ...Object.fromEntries(titled) };
}

const colour = (name: keyof Colours, label: string, use: string): Field<string> =>
  text(label, { format: 'color', hint: `${use} At first ${STARTING_COLOURS[name]}.` });

const LINE = { max: 200 };
const PHONE = { format: 'tel', max: 30 } as const;
const LINK = { format: 'uri', max: 2000 } as const;
const FIGURE = { max: 20, optional: true } as const;
const PART = { max: 60, optional: true } as const;

const hoursLine = group('Line', { days: text('Days', LINE), time: text('Time', LINE) });

const address = group('Address', {
  label: text('Label', LINE),
  address: {
    ...longText('Address', { max: 500, hint: 'The building, street and area, or the whole address.' }),
    isPlace: true,
  },
  city: { ...text('City', PART), isPlace: true },
  state: { ...text('State', PART), isPlace: true },
  postcode: text('PIN code', { ...PART, max: 10, translated: false }),
  mapLink: text('Map link', {
    ...LINK,
    optional: true,
    hint: 'In Google Maps, find the place and choose Share.',
  }),
  hours: list('Its own hours', hoursLine, {
    optional: true,
    max: 7,
    hint: 'Only if they differ from the opening hours.',
  }),
});

/** What the owner changes day to day. Pages take these from here, and write them nowhere else. */
export const SETTING_FIELDS = {
  ...section('The site', {
    name: text('Site name', { max: 60, hint: "In the header, and at the end of every page's title." }),
    logo: picture('Logo', { hint: "Also the tab's icon, and on share cards and syllabuses." }),
    logoStandsAlone: flag('Show the logo without the name', {
      hint: 'For a wide logo that has the name in it.',
    }),
    colours: {
      ...group(
        'Colours',
        {
          sandstone: colour('sandstone', 'Main colour', 'Buttons, links and the arch.'),
          ink: colour('ink', 'Text and dark bands', 'A dark colour.'),
          sand: colour('sand', 'Page', 'A light colour, behind the text.'),
          marigold: colour('marigold', 'Highlight', 'Small accents on the dark bands.'),
          teal: colour('teal', 'Second colour', 'Pictures, the WhatsApp button and messages of success.'),
        },
        { hint: 'The pages, their pictures and this admin all follow.' },
      ),
      default: STARTING_COLOURS,
    },
    timeZone: text('Time zone', {
      format: 'time-zone',
      hint: 'Every date on the site and in the admin is in this zone.',
    }),
  }),
  ...section('Contact details', {
    // An empty line is left out of a save, so the form does not ask for it.
    phones: {
      ...list('Phone numbers', text('Phone', { ...PHONE, optional: true }), {
        min: 1,
        max: 2,
        hint: 'The first is the main one.',
      }),
      refusal: 'Give at least one phone number, and at most two',
    },
    whatsapp: text('WhatsApp number', { ...PHONE, hint: 'The button on every page opens a chat with it.' }),
    email: text('Email address', { format: 'email', max: 254 }),
    emergencyPhone: orNull(
      text('Emergency number', {
        ...PHONE,
        hint: 'Optional. The incident pages show it, so give one that is always answered.',
      }),
    ),
    addresses: list('Addresses', address, {
      max: 6,
      translated: true,
      hint: 'The search titles of courses and services name the city of the first.',
    }),
    hours: list('Opening hours', hoursLine, {
      max: 7,
      translated: true,
      hint: 'Google is told them if every line reads like "Monday to Friday" and "10 AM to 7 PM", or "Closed".',
    }),
  }),
  ...section('Links', {
    socialLinks: list(
      'Social links',
      group('Social link', { label: text('Network', LINE), url: text('Link', LINK) }),
      {
        max: 8,
      },
    ),
    communityLink: orNull(
      text('Community link', {
        ...LINK,
        hint: 'Optional. Without it, the forum button opens the WhatsApp chat.',
      }),
    ),
  }),
  ...section('Google', {
    googleVerification: text('Search Console verification code', {
      optional: true,
      max: 200,
      hint: 'In Search Console, choose "URL prefix" and then "HTML tag". Paste the whole tag.',
    }),
    reviewLink: text('Link for reviews', {
      ...LINK,
      optional: true,
      hint: 'In your Business Profile, choose "Ask for reviews". The footer shows the link.',
    }),
  }),
  ...section('Products and figures', {
    products: list(
      'Products',
      group('Product', {
        title: text('Title', LINE),
        description: longText('Description', { max: 500, optional: true, translated: true }),
        url: orNull(text('Link', { ...LINK, hint: 'Without one it is "Coming Soon".' })),
      }),
      { max: 8 },
    ),
    figures: group(
      'Figures',
      {
        students: text('Students trained', FIGURE),
        clients: text('Corporate clients', FIGURE),
        placement: text('Placement rate', FIGURE),
        labs: text('Lab access', FIGURE),
        rating: text('Rating', FIGURE),
        note: longText('What the figures rest on', {
          max: 500,
          optional: true,
          hint: 'Shown under them: who was counted, and over which period.',
        }),
      },
      { hint: 'An empty figure is left out of the site.', translated: true },
    ),
  }),
};

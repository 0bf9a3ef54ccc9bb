import type { ListName } from '@parkota/api-contract';
import {
  Building2,
  CalendarClock,
  CalendarDays,
  CircleHelp,
  Handshake,
  Images,
  Quote,
  UsersRound,
  type IconNode,
} from 'lucide';

export interface ListInfo {
  title: string;
  /** What one item is, as it reads after "Add". */
  noun: string;
  about: string;
  icon: IconNode;
  /** A page of the site that shows the list. */
  shownAt: string;
  /** Its tag once its date has gone by. A list that has this is shown by date, and has no order of its own. */
  whenPast?: string;
}

export const LISTS: Record<ListName, ListInfo> = {
  batches: {
    title: 'Batches',
    noun: 'batch',
    icon: CalendarClock,
    shownAt: '/',
    whenPast: 'Begun: not on the site',
    about: 'Start dates and seats. A batch leaves the site by itself the day after it begins.',
  },
  events: {
    title: 'Events',
    noun: 'event',
    icon: CalendarDays,
    shownAt: '/events',
    whenPast: 'Past',
    about: 'Workshops, talks and demo classes. One is shown as past once its date is.',
  },
  testimonials: {
    title: 'Testimonials',
    noun: 'testimonial',
    icon: Quote,
    shownAt: '/',
    about: "Students' words are on the home page, and companies' on the corporate training page.",
  },
  faq: {
    title: 'FAQ',
    noun: 'question',
    icon: CircleHelp,
    shownAt: '/',
    about: 'The questions and answers on the home page.',
  },
  leadership: {
    title: 'Leadership',
    noun: 'person',
    icon: UsersRound,
    shownAt: '/company',
    about: 'The founders and investors on the company page.',
  },
  partners: {
    title: 'Partner logos',
    noun: 'partner',
    icon: Handshake,
    shownAt: '/',
    about: 'The partners and sponsors on the home page.',
  },
  employers: {
    title: 'Employer logos',
    noun: 'employer',
    icon: Building2,
    shownAt: '/',
    about: 'Where your students work, on the home page.',
  },
  gallery: {
    title: 'Gallery',
    noun: 'picture',
    icon: Images,
    shownAt: '/gallery',
    about: 'The slides of the gallery. Wide photographs fill it best.',
  },
};

/** The page that shows companies' testimonials, which the home page leaves out. */
export const CLIENTS_SHOWN_AT = '/cotraining';

export function isListName(name: string | undefined): name is ListName {
  return name !== undefined && Object.hasOwn(LISTS, name);
}

export const listPath = (name: ListName): string => `/admin/content/${name}`;

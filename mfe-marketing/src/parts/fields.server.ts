// Fields that several of this section's pages have.
import { group, icon, link, list, longText, picture, text } from '@parkota/contract/fields';
import {
  ArrowLeftRight,
  Award,
  BookOpen,
  Briefcase,
  Bug,
  Clock,
  Cloud,
  FileSearch,
  FileText,
  FlaskConical,
  GraduationCap,
  Lock,
  MessageSquareText,
  Microscope,
  Network,
  Radar,
  Route,
  ShieldCheck,
  Swords,
  Terminal,
  Users,
} from 'lucide';

/** The top of a band or a page. Spread them into its group, and the group into `BandHeader` or `PageBanner`. */
export const heading = {
  eyebrow: text('Small line above the heading', { optional: true }),
  title: text('Heading'),
  lede: longText('Introduction', { optional: true }),
};

export const linkFields = {
  label: text('Words on the link', { max: 80 }),
  href: link('Leads to', { hint: 'While that page is hidden, this is left out.' }),
};

export const buttons = list('Buttons', group('Button', linkFields), {
  max: 3,
  hint: 'The first stands out.',
});

export const formHeading = group(
  'Form',
  { title: text('Heading'), lede: longText('Introduction', { optional: true }) },
  {
    hint: 'Its fields, its button and its thanks are under Forms, in the list of pages.',
  },
);

export const symbol = icon('Symbol', {
  ShieldCheck,
  ArrowLeftRight,
  Award,
  BookOpen,
  Briefcase,
  Bug,
  Clock,
  Cloud,
  FileSearch,
  FileText,
  FlaskConical,
  GraduationCap,
  Lock,
  MessageSquareText,
  Microscope,
  Network,
  Radar,
  Route,
  Swords,
  Terminal,
  Users,
});

/** What `Art` draws. */
export const art = { icon: symbol, picture: picture('Picture', { hint: 'Shown in place of the symbol.' }) };

export const point = { title: text('Heading'), text: longText('Text') };

export const figureLabels = group(
  'Words beside the figures',
  {
    students: text('Students', { default: 'students trained', hi: 'स्टूडेंट ट्रेनिंग ले चुके' }),
    clients: text('Clients', { default: 'corporate clients', hi: 'कॉर्पोरेट क्लाइंट' }),
    placement: text('Placement', { default: 'placement rate', hi: 'प्लेसमेंट दर' }),
    labs: text('Labs', { default: 'lab access', hi: 'लैब की सुविधा' }),
  },
  { hint: 'The figures themselves are in Settings.' },
);

export const contactLabels = group(
  'Words above the contact details',
  {
    phone: text('Phone numbers', { default: 'Call', hi: 'फ़ोन करें' }),
    email: text('Email address', { default: 'Write', hi: 'ईमेल करें' }),
    hours: text('Opening hours', { default: 'Business hours', hi: 'मिलने का समय' }),
  },
  { hint: 'The numbers, addresses and hours themselves are in Settings.' },
);

// Fields that this section's kinds share. Each takes the words that it starts with.
import { group, icon, link, list, longText, text, type Field } from '@parkota/contract/fields';
import {
  AppWindow,
  Braces,
  Bug,
  ChartGantt,
  Cloud,
  CodeXml,
  Cpu,
  Crosshair,
  Database,
  Fingerprint,
  Globe,
  GraduationCap,
  HardDrive,
  KeyRound,
  Layers,
  ListChecks,
  MailWarning,
  MonitorCog,
  MonitorSmartphone,
  Network,
  Presentation,
  Radar,
  Server,
  ShieldCheck,
  Siren,
  Sparkles,
  SquareTerminal,
  Swords,
  Telescope,
  Terminal,
  Users,
  Wifi,
} from 'lucide';
import { DEFAULTS_IN_HINDI } from './hindi-defaults.server';
import type { Term } from './terms';

type Words = Field<string | undefined, string>;

const startingAs = (words: string): { default: string; hi?: string } => ({
  default: words,
  hi: DEFAULTS_IN_HINDI[words],
});

export const line = (label: string, words: string): Words => text(label, { ...startingAs(words), max: 200 });

/** Short enough to fit on one page of a PDF. */
export const paragraph = (label: string, words = '', hint?: string): Words =>
  longText(label, { optional: true, ...startingAs(words), max: 1500, hint });

export const eyebrow = (words = ''): Words =>
  text('Small line above the heading', { optional: true, ...startingAs(words) });

type Heading = Record<'eyebrow' | 'title' | 'lede', Words>;

/** What the kit's `BandHeader` takes. */
export function heading(title: string, words: { eyebrow?: string; lede?: string } = {}): Heading {
  return {
    eyebrow: eyebrow(words.eyebrow),
    title: line('Heading', title),
    lede: paragraph('Introduction', words.lede),
  };
}

/** A page is given a null `link` while that leads nowhere, and then leaves the button out. */
export function button(
  label: string,
  words: string,
  to: string,
): Field<{ label?: string; link?: string } | undefined, { label: string; link: string | null }> {
  return group(label, {
    label: line('Words', words),
    link: link('Leads to', { optional: true, default: to }),
  });
}

export const term = { title: text('Title', { max: 200 }), text: longText('Text', { max: 1500 }) };

export const terms = (label: string, hint?: string): Field<Term[] | undefined, Term[]> =>
  list(label, group('Entry', term), { optional: true, hint });

export const lines = (label: string, item: string, hint?: string): Field<string[] | undefined, string[]> =>
  list(label, text(item), { optional: true, max: 30, hint });

export const subjectIcon = icon('Icon', {
  GraduationCap,
  AppWindow,
  Braces,
  Bug,
  ChartGantt,
  Cloud,
  CodeXml,
  Cpu,
  Crosshair,
  Database,
  Fingerprint,
  Globe,
  HardDrive,
  KeyRound,
  Layers,
  ListChecks,
  MailWarning,
  MonitorCog,
  MonitorSmartphone,
  Network,
  Presentation,
  Radar,
  Server,
  ShieldCheck,
  Siren,
  Sparkles,
  SquareTerminal,
  Swords,
  Telescope,
  Terminal,
  Users,
  Wifi,
});

import type { ListFields } from '@parkota/api-contract';
import { addDays } from '@parkota/api-contract/rules/days';

const EVENTS: [daysAhead: number, title: string, location: string, description: string][] = [
  [
    9,
    'Your First Capture the Flag',
    'Training centre, Jaipur',
    'A day of beginner challenges in web, cryptography and forensics, with a trainer at every table. Bring a laptop.',
  ],
  [
    23,
    'Inside a Security Operations Centre',
    'Online',
    'Watch an analyst take one alert from the queue to a written verdict, then ask what the night shift is really like.',
  ],
  [
    37,
    'Ransomware Table-top for Managers',
    'Services office, Jaipur',
    'Three hours, one unfolding incident, and the decisions that fall to the business: whom to call, what to switch off, what to say.',
  ],
  [
    58,
    'Web Application Testing Workshop',
    'Training centre, Jaipur',
    'Find and report broken access control and injection in a practice shop, using only a browser and an intercepting proxy.',
  ],
  [
    79,
    'Careers in Digital Forensics',
    'Online',
    'What an examiner does all day, which skills to build first, and how a report stands up to questioning.',
  ],
  [
    -18,
    'Phishing Awareness Day',
    'Jaipur',
    'Staff of small businesses took real scam messages apart and left with a checklist for payment requests.',
  ],
  [
    -46,
    'Cloud Misconfiguration Clinic',
    'Online',
    'We reviewed a deliberately careless cloud account together, from public storage to over-broad roles.',
  ],
  [
    -88,
    'Linux for Security Beginners',
    'Training centre, Jaipur',
    'A first afternoon at the shell: files, permissions, processes, and reading the logs.',
  ],
];

export function sampleEvents(today: string): ListFields<'events'>[] {
  return EVENTS.map(([daysAhead, title, location, description], index) => ({
    title,
    date: addDays(today, daysAhead),
    location,
    description,
    // Some have a form elsewhere, and the others show the site's own.
    link: daysAhead > 0 && index % 2 === 0 ? `https://example.com/register/${index + 1}` : null,
  }));
}

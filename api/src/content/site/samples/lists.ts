import type { ListFields, ListName } from '@parkota/api-contract';
import { addDays } from '@parkota/api-contract/rules/days';
import { sampleEvents } from './events';
import { sampleLeadership, sampleTestimonials } from './people';

const faq: ListFields<'faq'>[] = [
  {
    question: 'Do I need a computer science degree to start?',
    answer:
      'No. The 3-month diploma begins with Linux and networking and assumes only that you are at ease with a computer. If you already work in IT, a counsellor can help you judge whether to begin further on.',
  },
  {
    question: 'Which diploma should I choose: 3, 6 or 12 months?',
    answer:
      'Three months gives you the groundwork of ethical hacking. Six adds depth in web, network and cloud security, and defence. Twelve goes on to red teaming, forensics and audit, and ends with a capstone project.',
  },
  {
    question: 'How much of the course is practical?',
    answer:
      'Every topic has a lab, and the labs stay open outside class hours. You practise only on machines that are set up for the purpose.',
  },
  {
    question: 'Can I attend a class before I enrol?',
    answer:
      'Yes. Use Book A Demo on this page, and a counsellor will call to agree on a class for you to sit in on.',
  },
  {
    question: 'Do you train company teams?',
    answer:
      'Yes, in security and in the platforms your teams run, from Oracle and Linux to testing and project management. The Corporate Training page has the catalogue.',
  },
  {
    question: 'What if I have to cancel?',
    answer:
      'Tell us at least 7 days before your batch starts, and we confirm within 3 business days. The cancellation and refund policies, linked at the foot of each page, have the full terms.',
  },
];

const GALLERY = [
  'The training centre at dusk',
  'A morning in the lab',
  'Capture the flag, final hour',
  'The operations floor',
  'Imaging a drive in the forensics lab',
  'A table-top exercise',
  'Racking the practice network',
  'An awareness session',
  'Certificate day',
];

const named = (names: string[]): { name: string }[] => names.map((name) => ({ name }));

/** A batch shows its course's title. `course` is its name on a site that has no such course. */
type Samples = { [Name in ListName]: ListFields<Name>[] } & { batches: { course: string }[] };

/** Invented content, so that a new site looks whole. It is dated from the first start, so that it is upcoming. */
export function sampleLists(today: string): Samples {
  return {
    batches: [
      {
        course: 'Ethical Hacking',
        interest: 'ethical-hacking',
        date: addDays(today, 10),
        seats: '12 seats left',
        timing: 'Weekday mornings',
        mode: 'Classroom',
      },
      {
        course: 'SOC Analyst',
        interest: 'soc-analyst',
        date: addDays(today, 24),
        seats: '8 seats left',
        timing: 'Weekday evenings',
        mode: 'Online',
      },
      {
        course: 'Advanced Security',
        interest: 'advanced-security',
        date: addDays(today, 38),
        seats: '15 seats left',
        timing: 'Weekends',
        mode: 'Classroom',
      },
      {
        course: 'Cybersecurity Expert',
        interest: 'cybersecurity-expert',
        date: addDays(today, 52),
        seats: '10 seats left',
        timing: 'Weekday afternoons',
        mode: 'Classroom',
      },
    ],
    events: sampleEvents(today),
    testimonials: sampleTestimonials,
    faq,
    leadership: sampleLeadership,
    partners: named([
      'Example Labs',
      'Example Cloud',
      'Example College',
      'Example Networks',
      'Example Trust',
    ]),
    employers: named([
      'Example Bank',
      'Example Telecom',
      'Example Pay',
      'Example Health',
      'Example Retail',
      'Example Audit',
    ]),
    gallery: GALLERY.map((caption) => ({ caption })),
  };
}

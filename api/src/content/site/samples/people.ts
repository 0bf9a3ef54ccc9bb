import type { ListFields } from '@parkota/api-contract';

export const sampleTestimonials: ListFields<'testimonials'>[] = [
  {
    text: 'I had watched videos for a year and could not explain a single finding. Here every lab ended with a report, and someone read it and sent it back until it was right.',
    author: 'Sample student A',
    role: 'Diploma student',
  },
  {
    text: 'I came from a commerce degree. The first month went slowly through Linux and networks, and that is why the rest made sense.',
    author: 'Sample student B',
    role: 'Ethical Hacking diploma',
  },
  {
    text: 'The labs were open when I was free, which was after ten at night. I triaged a few hundred alerts before my first interview.',
    author: 'Sample student C',
    role: 'SOC Analyst course',
  },
  {
    text: 'The trainer asked for our real runbooks a week ahead and built the exercises from them. Our administrators used the material the next day.',
    author: 'Sample client A',
    role: 'Head of infrastructure',
    audience: 'corporate',
  },
  {
    text: 'Feedback was taken on the first day, not only the last, and the pace changed that same afternoon.',
    author: 'Sample client B',
    role: 'Learning and development manager',
    audience: 'corporate',
  },
  {
    text: 'Two offices in two time zones took one programme, and both teams finished with working labs of their own.',
    author: 'Sample client C',
    role: 'Engineering director',
    audience: 'corporate',
  },
];

export const sampleLeadership: ListFields<'leadership'>[] = [
  {
    name: 'Sample founder',
    position: 'Founder',
    bio: 'Leads the assessment team and teaches the first week of every diploma. Started the institute so that students would learn from people who still do the work.',
  },
  {
    name: 'Sample co-founder',
    position: 'Co-founder',
    bio: 'Runs forensics and incident response, and designs the labs. Reviews the curriculum against the cases that the team has handled.',
  },
  {
    name: 'Sample investor',
    position: 'Investor',
    bio: 'Backs education and security businesses in Rajasthan, and advises the company on its growth.',
    kind: 'investor',
  },
];

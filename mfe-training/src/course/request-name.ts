import { cutText } from '@parkota/api-contract/rules/cut-text';
import type { Course } from './fields.server';
import type { Syllabus } from './outline';

/** Mail templates know the diplomas' requests by these names. They hold for as long as a diploma keeps its title. */
const FIRST_NAMES: Record<string, { title: string; general: string; track: string }> = {
  'ethical-hacking': {
    title: 'Ethical Hacking Diploma',
    general: '3-Month Ethical Hacking Course',
    track: '3-Month Threat Expert Course',
  },
  'advanced-security': {
    title: 'Advanced Security Diploma',
    general: '6-Month Advanced Security Course',
    track: 'Threat Expert Course',
  },
  'cybersecurity-expert': {
    title: 'Cybersecurity Expert Diploma',
    general: '12-Month Expert Cybersecurity Training',
    track: 'ThreatExpert Program',
  },
};

/** What the lead desk calls a request for a syllabus. */
export function requestName(course: Course, { topic, name, isTrack }: Syllabus): string {
  if (topic) return topic;
  const { slug, englishTitle: title = course.title } = course;
  const first = FIRST_NAMES[slug];
  if (first?.title === title) return isTrack ? first.track : first.general;
  return isTrack ? cutText(`${title}: ${name}`, 199) : title;
}

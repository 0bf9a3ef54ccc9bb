import { defineKind } from '@parkota/contract/fields';
import { card, fields } from './fields.server';
import { advancedSecurity } from './starting/advanced-security';
import { cloudSecurity } from './starting/cloud-security';
import { cyberForensics } from './starting/cyber-forensics';
import { cybersecurityExpert } from './starting/cybersecurity-expert';
import { ethicalHacking } from './starting/ethical-hacking';
import { FURTHER_COURSES } from './starting/further-courses';
import { COURSES_IN_HINDI } from './starting/hindi';
import { networkSecurity } from './starting/network-security';
import { redTeaming } from './starting/red-teaming';
import { socAnalyst } from './starting/soc-analyst';
import { webApplicationSecurity } from './starting/web-application-security';

const DIPLOMAS = [
  { slug: 'ethical-hacking', path: '/diploma-course', data: ethicalHacking },
  { slug: 'advanced-security', path: '/diploma-course1', data: advancedSecurity },
  { slug: 'cybersecurity-expert', path: '/diploma-course2', data: cybersecurityExpert },
];

/** By slug. Where a service has the same name, it ends in `-course`. */
const SPECIALISED = {
  'network-security-course': networkSecurity,
  'web-application-security': webApplicationSecurity,
  'cloud-security-course': cloudSecurity,
  'soc-analyst': socAnalyst,
  'red-teaming': redTeaming,
  'cyber-forensics': cyberForensics,
  ...FURTHER_COURSES,
};

export const kind = defineKind({
  label: 'Course',
  plural: 'Courses',
  catalogue: 'Courses',
  translated: true,
  isModelTranslated: true,
  fields,
  card,
  documents: [
    ...DIPLOMAS.map((diploma) => ({
      ...diploma,
      hi: COURSES_IN_HINDI[diploma.slug],
      claims: ['description', 'lede', 'duration', 'compared', 'outcomes', 'stages', 'workbench', 'perks'],
    })),
    ...Object.entries(SPECIALISED).map(([slug, data]) => ({
      slug,
      path: `/courses/${slug.replace(/-course$/, '')}`,
      claims: ['description', 'lede', 'outcomes', ...(data.stages ? ['duration', 'stages'] : [])],
      data,
      hi: COURSES_IN_HINDI[slug],
    })),
  ],
});

import type { CourseInHindi } from '../../fields.server';
import { advancedSecurity } from './advanced-security';
import { cloudSecurity } from './cloud-security';
import { cyberForensics } from './cyber-forensics';
import { cybersecurityExpert } from './cybersecurity-expert';
import { ethicalHacking } from './ethical-hacking';
import { networkSecurity } from './network-security';
import { redTeaming } from './red-teaming';
import { socAnalyst } from './soc-analyst';
import { webApplicationSecurity } from './web-application-security';

/** By slug: every course that the Courses page lists. */
export const COURSES_IN_HINDI: Record<string, CourseInHindi> = {
  'ethical-hacking': ethicalHacking,
  'advanced-security': advancedSecurity,
  'cybersecurity-expert': cybersecurityExpert,
  'network-security-course': networkSecurity,
  'web-application-security': webApplicationSecurity,
  'cloud-security-course': cloudSecurity,
  'soc-analyst': socAnalyst,
  'red-teaming': redTeaming,
  'cyber-forensics': cyberForensics,
};

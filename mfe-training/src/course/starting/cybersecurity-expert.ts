import type { StartingCourse } from '../fields.server';
import { STAGES } from './cybersecurity-expert-stages';

export const cybersecurityExpert: StartingCourse = {
  title: 'Cybersecurity Expert Diploma',
  description:
    'A year from first principles to red teaming, digital forensics, malware analysis and ISO 27001, ending in a capstone audit of a whole organisation.',
  lede: 'A year is long enough to learn the whole trade: how systems are built, how they are attacked, how an attack is investigated, and how a company decides what to fix.',
  level: 'Beginner to advanced',
  listedAs: 'diploma',
  duration: '12 months',
  icon: 'Swords',
  summary:
    'Change career from the ground up, through red teaming, forensics, malware and the rules that companies answer to.',
  compared: [
    { title: 'Start with', text: 'No prior study' },
    { title: 'Attack', text: 'Up to mobile and red team' },
    { title: 'Defence', text: 'SOC, forensics and risk' },
    { title: 'Finish with', text: 'A full audit' },
  ],
  audience: [
    {
      title: 'Career changers',
      text: 'Who come from another field and want the foundations taught, not assumed.',
    },
    {
      title: 'Recent graduates',
      text: 'Who would like to try offence, forensics and audit before choosing among them.',
    },
    {
      title: 'A team of one',
      text: 'The IT lead who will be their company’s tester, responder and auditor all at once.',
    },
  ],
  prerequisites:
    'No security background, but steady hours for lab work every week. From month four your laptop should have 16 GB of memory and hardware virtualisation.',
  outcomes: [
    'Build and harden a small company network, and script its routine checks',
    'Test infrastructure, web and mobile applications, and read their source',
    'Run a red team exercise with an objective and rules of engagement',
    'Image a disk, keep its chain of custody and reconstruct what happened',
    'Work out what a malware sample does, and write a rule that finds it',
    'Assess risk against ISO/IEC 27001:2022, and defend your priorities to management',
  ],
  curriculum: {
    lede: 'Four quarters, each in a different chair: the administrator’s, the attacker’s, the investigator’s and the adviser’s.',
  },
  stages: STAGES,
  track: {
    title: 'The Threat Expert track',
    lede: 'A second thread through the whole year. It begins with what a healthy machine looks like and ends with you running a small intelligence function.',
  },
  workbench: {
    prompt: 'student@kali: ~/lab',
    title: 'Kali Linux, made your own',
    lede: 'Over a year the stock image becomes a workstation that you can rebuild from a script, for testing on one day and for evidence on the next.',
    skills: [
      'Keep your tools and settings in version control',
      'Boot in forensic mode, which leaves the internal disk unmounted',
      'Prove with hashes that a copy equals its source',
      'Write the tool when the one you need does not exist',
    ],
    session: [
      {
        note: 'Image the exhibit, behind a write blocker',
        command: 'sudo dc3dd if=/dev/sdb hof=case7.dd hash=sha256 log=case7.log',
      },
      { note: 'Where do its partitions begin?', command: 'mmls case7.dd' },
      { note: 'List the deleted files', command: 'fls -r -d -o 2048 case7.dd' },
      { note: 'Try your own rule on what you recovered', command: 'yara -r rules/loader.yar recovered/' },
    ],
  },
  perks: [
    {
      title: 'A year of lab access',
      text: 'Return to any earlier month’s machines when a later topic shows you what you missed.',
    },
    {
      title: 'A portfolio',
      text: 'Twelve projects across four kinds of work show an interviewer what you can do, and show you what you enjoy.',
    },
    {
      title: 'Time to prepare',
      text: 'Use our learning and interview-preparation platform from the first quarter, not in the last fortnight.',
      product: 'Interview Prep',
    },
    {
      title: 'Three internships',
      text: 'The curriculum covers the ground of our SOC, penetration testing and research positions, for which you may apply.',
    },
  ],
  syllabus: {
    name: '12-Month Expert Syllabus',
    summary: 'Four quarters, week by week, with twelve projects.',
    success: 'Thank you! The syllabus is downloading.',
    failure: 'Failed to send the form. Please try again.',
  },
  trackSyllabus: {
    name: 'Threat Expert Syllabus',
    summary: 'The full year, plus a monthly module of threat intelligence.',
    success: 'Thanks! ThreatExpert syllabus is downloading.',
    failure: 'Failed to send the form. Please try again.',
  },
};

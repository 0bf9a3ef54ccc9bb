import type { StartingCategory } from '../fields.server';

export const specialPrograms: StartingCategory = {
  title: 'Special Programs',
  description:
    'Training built to order: technical engineering, preparation for specialized certifications, professional development and expert workshops.',
  lede: 'For the need that no catalogue lists: a new team, an exam date, a promotion, or one hard problem.',
  icon: 'Sparkles',
  summary: 'Exam preparation and courses made to order',
  approach: {
    title: 'Begin with what they must do afterwards',
    lede: 'We write down with you three or four things that participants should manage unaided, and how you will know. The syllabus is worked backwards from those. If the subject is outside what we can teach well, we say so at that first meeting.',
  },
  audience: 'Learning managers and engineering heads with a particular goal.',
  prerequisites: 'A short skills check, so that nobody sits through what they know.',
  provide: 'A sponsor who can agree the outcomes and judge the final work.',
  programs: [
    {
      title: 'Technical Engineering',
      text: 'Cross-discipline practice for people who build and run systems.',
      topics: [
        'System design and its trade-offs',
        'Delivery pipelines and observability',
        'Service objectives and blameless reviews',
      ],
      lab: 'Design a service, ship it, and take its first simulated page.',
    },
    {
      title: 'Specialized Certifications',
      text: 'Structured preparation. The exam and the award belong to the certifying body.',
      topics: [
        'A gap check against the published objectives',
        'Labs for the weak domains',
        'Timed practice with original questions',
      ],
      lab: 'Sit a mock exam, and leave with a study plan for what remains.',
    },
    {
      title: 'Professional Development',
      text: 'The step from good engineer to technical lead.',
      topics: ['Design documents and estimates', 'Reviewing and mentoring', 'Explaining risk to a client'],
      lab: 'Defend a proposal before a sceptical review panel.',
    },
    {
      title: 'Expert Training',
      text: 'A small workshop for senior staff, on one subject.',
      topics: [
        'Reading agreed in advance',
        'Work on your own architecture',
        'Options recorded with their costs',
      ],
      lab: 'Prototype two answers to an open decision, and compare them.',
    },
  ],
  startingPoints: [
    { title: 'A new unit is being formed', text: 'Technical Engineering, as its shared first weeks.' },
    {
      title: 'A tender asks for certified staff',
      text: 'Specialized Certifications, after checking the body’s experience requirements.',
    },
    {
      title: 'Your seniors have outgrown courses',
      text: 'Expert Training, or Professional Development if they are about to lead.',
    },
  ],
  ask: 'Describe the result that you need and the date by which you need it. A rough idea is enough.',
  related: ['category.niche-technologies', 'category.non-technical-management'],
};

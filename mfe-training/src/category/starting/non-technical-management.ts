import type { StartingCategory } from '../fields.server';

export const nonTechnicalManagement: StartingCategory = {
  title: 'Non-Technical Management',
  description:
    'Workshops in people leadership, workplace skills, communication skills and personality development, practised in small groups with feedback.',
  lede: 'People are promoted for their technical work, and then judged on conversations that nobody taught them to have.',
  icon: 'Users',
  summary: 'Lead, write and speak with more effect.',
  listedAs: 'further',
  approach: {
    title: 'Rehearsal, not lecture',
    lede: 'Most of the time is spent in threes: one speaks, one responds and one observes, and then they try it again. The situations come from your workplace, with the names changed. What is said in a practice round is not reported to anyone’s manager.',
  },
  audience: 'First-time managers, client-facing engineers and new graduates.',
  prerequisites: 'Each person brings one situation that they would like to handle better.',
  provide: 'A room with movable chairs, and managers who will leave participants undisturbed.',
  programs: [
    {
      title: 'People Leadership',
      text: 'Get work done through others.',
      topics: [
        'Delegating an outcome and checking on it',
        'One-to-ones, goals and feedback',
        'Poor performance and fair appraisals',
      ],
      lab: 'Tell a former peer that their work is not good enough, and agree what follows.',
    },
    {
      title: 'Workplace Skills',
      text: 'Be someone whom colleagues can rely on.',
      topics: [
        'Priorities, and saying no with a reason',
        'Meetings that end in decisions',
        'Handing over across time zones',
      ],
      lab: 'Replan a week in which three people each have an urgent request.',
    },
    {
      title: 'Communication Skills',
      text: 'Be understood the first time.',
      topics: [
        'Mail that leads with the point',
        'Listening and asking questions',
        'Presenting to people who are not specialists',
      ],
      lab: 'Explain a delay to a client in five sentences, then in person.',
    },
    {
      title: 'Personality Development',
      text: 'Gain confidence without putting on an act.',
      topics: [
        'Knowing your strengths and your triggers',
        'Voice, posture and professional courtesy',
        'Taking criticism and staying composed',
      ],
      lab: 'Record an introduction, watch it, and give it again.',
    },
  ],
  startingPoints: [
    { title: 'Your best engineer now leads', text: 'People Leadership, in their first months in the role.' },
    { title: 'Clients hear bad news late', text: 'Communication Skills, for the whole delivery team.' },
    {
      title: 'Campus hires start soon',
      text: 'Workplace Skills and Personality Development, as part of induction.',
    },
  ],
  ask: 'Tell us who the group is, and what you would like to see them do differently.',
  related: ['category.technical-management', 'category.special-programs'],
  form: { isPhoneOptional: true },
};

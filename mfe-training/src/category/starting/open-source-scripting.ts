import type { StartingCategory } from '../fields.server';

export const openSourceScripting: StartingCategory = {
  title: 'Open Source and Scripting',
  description:
    'Training in PHP, CGI and MySQL, and in scripting with PowerShell, Batch and Ruby, for teams that maintain and automate working systems.',
  lede: 'Much of a company runs on an old PHP application and a folder of scripts. Learn to understand them, make them safe and write better ones.',
  icon: 'Braces',
  summary: 'Maintain what you inherited, and automate the rest.',
  listedAs: 'further',
  approach: {
    title: 'Bring the script that nobody will touch',
    lede: 'Exercises start from inherited code, since that is what people meet at work. They learn to pin down its behaviour with tests, put it in version control and change it a little at a time. New code follows, with the same care.',
  },
  audience: 'Web maintainers, and administrators who repeat the same task each week.',
  prerequisites: 'Knowing what a variable and a loop are.',
  provide: 'A few scripts or pages of your own, with their passwords taken out.',
  programs: [
    {
      title: 'Open Source Technologies',
      text: 'PHP, CGI and MySQL, for applications old and new.',
      topics: [
        'PHP 8: types, Composer, sessions and PDO',
        'CGI: how a request reaches a program, and moving to FastCGI',
        'MySQL: InnoDB, EXPLAIN, backups and replicas',
        'Escaping output and preparing statements',
        'What the GPL, MIT and Apache licences ask of you',
      ],
      lab: 'Upgrade a PHP 5 enquiry system, closing its SQL injection on the way.',
    },
    {
      title: 'Scripting',
      text: 'PowerShell, Batch and Ruby, for work that should do itself.',
      topics: [
        'PowerShell: the object pipeline, remoting and modules',
        'Batch: variables, error levels and when to rewrite',
        'Ruby: text, files, gems and Rake tasks',
        'Dry runs, logging and exit codes',
        'Scheduling, and keeping secrets out of the source',
      ],
      lab: 'Create fifty accounts from a spreadsheet, in a script that is safe to run twice.',
    },
  ],
  startingPoints: [
    {
      title: 'Your host is dropping old PHP',
      text: 'Open Source Technologies, with your application as the upgrade exercise.',
    },
    { title: 'Joiners are set up by hand', text: 'Scripting, with most of the time given to PowerShell.' },
    { title: 'Nightly jobs fail in silence', text: 'Scripting, beginning at exit codes and logs.' },
  ],
  ask: 'Which languages and versions are in use, and which chore would you most like to be rid of?',
  related: ['category.linux', 'category.development-training'],
};

import type { StartingCategory } from '../fields.server';

export const citrix: StartingCategory = {
  title: 'Citrix Training',
  description:
    'Citrix training for administrators and help desks: Virtual Apps and Desktops, image and profile management, NetScaler and session troubleshooting.',
  lede: '“Citrix is slow” can mean a dozen things. Train the people who deliver remote apps and desktops to tell which.',
  icon: 'MonitorSmartphone',
  summary: 'Virtual apps, desktops and NetScaler',
  approach: {
    title: 'Follow one launch from end to end',
    lede: 'The course is arranged along a user’s connection: the gateway, StoreFront, the broker, the agent, the profile and the application. Once participants know what each hop does and where it logs, a vague complaint becomes a short list of checks.',
  },
  audience: 'End-user computing teams, and the help desk in front of them.',
  prerequisites: 'Windows Server, Active Directory and Group Policy.',
  provide: 'Licences for a test site, and one awkward application to publish.',
  programs: [
    {
      title: 'Virtual Apps and Desktops',
      text: 'Build a site and publish from it.',
      topics: [
        'Delivery Controllers, StoreFront and licensing',
        'Machine catalogs and delivery groups',
        'HDX policies for printing, clipboard and USB',
      ],
      lab: 'Publish an accounts package to one department only.',
    },
    {
      title: 'Images and Profiles',
      text: 'Keep hundreds of desktops alike, and each user’s settings their own.',
      topics: [
        'Machine Creation Services and Citrix Provisioning',
        'Versioning a master image',
        'Profile Management and FSLogix',
      ],
      lab: 'Roll out an image update, then withdraw it.',
    },
    {
      title: 'NetScaler',
      text: 'Run the door that faces the internet.',
      topics: [
        'Gateway, certificates and multi-factor sign-in',
        'Load balancing and high availability',
        'Firmware updates and ending old sessions',
      ],
      lab: 'Upgrade a pair, one node at a time.',
    },
    {
      title: 'Monitoring and Troubleshooting',
      text: 'Replace guesses with timings.',
      topics: [
        'Director and the phases of a logon',
        'Agents that fail to register',
        'Latency, and Local Host Cache in an outage',
      ],
      lab: 'Find where a ninety-second logon spends its time.',
    },
  ],
  startingPoints: [
    {
      title: 'You are taking over from a vendor',
      text: 'Virtual Apps and Desktops, then Images and Profiles.',
    },
    {
      title: 'Mornings bring complaints',
      text: 'Monitoring and Troubleshooting, with a shorter version for the help desk.',
    },
    {
      title: 'Nobody dares to patch the gateway',
      text: 'NetScaler, soon: it is the part that attackers can reach.',
    },
  ],
  ask: 'Tell us whether your site is on premises or in Citrix DaaS, and how many people use it at once.',
  related: ['category.vmware-training', 'category.operating-systems'],
};

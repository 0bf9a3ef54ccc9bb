import { STARTING_LOOK, type SettingName, type SiteSettings } from '@parkota/api-contract';

const NO_PARTS = { city: '', state: '', postcode: '', mapLink: '', hours: [] };

export const firstSettings: SiteSettings = {
  ...STARTING_LOOK,
  name: 'Parkota Cyber',
  logo: null,
  phones: ['+91 00000 00001', '+91 00000 00002'],
  whatsapp: '+91 00000 00001',
  emergencyPhone: null,
  email: 'hello@example.com',
  addresses: [
    {
      label: 'Training centre',
      address: '12 Example Marg, Malviya Nagar, Jaipur, Rajasthan 302017',
      ...NO_PARTS,
    },
    {
      label: 'Services office',
      address: '4 Example Tower, Vaishali Nagar, Jaipur, Rajasthan 302021',
      ...NO_PARTS,
    },
  ],
  hours: [
    { days: 'Monday to Friday', time: '10:00 AM to 7:00 PM' },
    { days: 'Saturday', time: '10:00 AM to 4:00 PM' },
    { days: 'Sunday', time: 'Closed' },
  ],
  socialLinks: [
    { label: 'LinkedIn', url: 'https://example.com/linkedin' },
    { label: 'Instagram', url: 'https://example.com/instagram' },
    { label: 'YouTube', url: 'https://example.com/youtube' },
  ],
  products: [
    {
      title: 'Interview Prep',
      description:
        'Lessons and practice questions for security interviews, arranged by the role you are after.',
      url: 'https://example.com/interview-prep',
    },
    {
      title: 'Tools Playground',
      description: 'Try scanners, proxies and packet tools against targets that are built to be attacked.',
      url: 'https://example.com/playground',
    },
    {
      title: 'Security Feed',
      description: 'A social feed where learners and practitioners share write-ups, questions and news.',
      url: 'https://example.com/feed',
    },
    {
      title: 'Threat Intelligence AI',
      description: 'Advisories and indicators, sorted by what they mean for the systems you run.',
      url: null,
    },
  ],
  communityLink: null,
  googleVerification: '',
  reviewLink: '',
  timeZone: 'Asia/Kolkata',
  figures: { students: '5000+', clients: '100+', placement: '98%', labs: '24/7', rating: '4.4+', note: '' },
};

/** The values above that are invented, and that the owner must replace. */
export const SAMPLE_SETTINGS: SettingName[] = [
  'phones',
  'whatsapp',
  'email',
  'addresses',
  'socialLinks',
  'products',
];

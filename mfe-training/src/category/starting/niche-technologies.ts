import type { StartingCategory } from '../fields.server';

export const nicheTechnologies: StartingCategory = {
  title: 'Niche Technologies',
  description:
    'Training in enterprise applications, advanced web and frontend work, cloud solutions, IoT, and AI and machine learning, each built around a prototype.',
  lede: 'When a project needs a skill that nobody on the team has yet, learn it by building a small, honest version of the real thing.',
  icon: 'Cpu',
  summary: 'New fields, learnt by building a prototype.',
  listedAs: 'further',
  approach: {
    title: 'Leave with a prototype and its limits',
    lede: 'A first project in a new field tends to fail on what the demonstration left out: cost, bad data, a lost connection. Each program builds one working example and then measures where it stops working, so that you can decide whether to go further.',
  },
  audience: 'Experienced engineers who are starting a pilot.',
  prerequisites: 'Fluency in one language; Python and school statistics for machine learning.',
  provide: 'A use case, sample data that you may share, and any vendor sandbox that it needs.',
  programs: [
    {
      title: 'Enterprise Applications',
      text: 'Connect to ERP and CRM systems without corrupting them.',
      topics: [
        'Master data and business processes',
        'APIs, events and bulk loads',
        'Configuration against customisation',
      ],
      lab: 'Synchronise customers between two systems, conflicts included.',
    },
    {
      title: 'Web and Frontend',
      text: 'For teams whose interface has grown large.',
      topics: [
        'Design systems in React, Angular or Vue',
        'Server rendering and micro-frontends',
        'Core Web Vitals and WCAG 2.2',
      ],
      lab: 'Profile a heavy page, and bring it within a budget.',
    },
    {
      title: 'Cloud Solutions',
      text: 'Choose among managed services with the bill in view.',
      topics: ['Functions, queues and Kubernetes', 'Infrastructure as code', 'Cost and failure modelling'],
      lab: 'Deploy one workload in two ways, and price both.',
    },
    {
      title: 'IoT',
      text: 'From a sensor on the bench to devices in the field.',
      topics: [
        'Microcontrollers, sensors and power',
        'MQTT and time-series storage',
        'Device identity and signed firmware updates',
      ],
      lab: 'Monitor a cold room through a network outage, without losing a reading.',
    },
    {
      title: 'AI and Machine Learning',
      text: 'Build a model, and find out whether it is any good.',
      topics: [
        'Baselines, leakage and evaluation with scikit-learn',
        'Neural networks in PyTorch',
        'Language models, retrieval and prompt injection',
      ],
      lab: 'Make a document assistant, and score it on questions it has not seen.',
    },
  ],
  startingPoints: [
    {
      title: 'The board has asked about AI',
      text: 'AI and Machine Learning, on one task whose answers can be checked.',
    },
    { title: 'Meters are read on foot', text: 'IoT, with Cloud Solutions for the receiving end.' },
    { title: 'Orders are typed in twice', text: 'Enterprise Applications.' },
  ],
  ask: 'Outline the pilot that you have in mind, and what would make it a success.',
  related: ['category.special-programs', 'category.development-training'],
};

import type { StartingService } from '../service/fields.server';

export const response: StartingService = {
  slug: 'response',
  path: '/response',
  aliases: ['/incident-response'],
  data: {
    title: 'Managed Detection and Response',
    description:
      '24/7 monitoring of endpoints, identities and cloud activity, with analysts who investigate alerts and contain threats under rules you set.',
    icon: 'Radar',
    categories: ['managed-security', 'incident-response'],
    lede: 'Detection and response 24/7, so that an alert on a Diwali night is investigated that same night.',
    overview: {
      title: 'An alert helps only if somebody acts on it',
      paragraphs: [
        'After a breach, the warning is often found sitting unread in a console. A week has 168 hours and an office covers fewer than a third of them. Filling the rest takes several trained analysts working in shifts, which is more than most IT departments can hire or keep.',
        'Managed detection and response, or MDR, supplies that watch. We collect signals from your devices, accounts and cloud services, investigate what looks wrong, and take the containment steps that you have authorised. You hear from us with a conclusion and a next action, instead of a forwarded alarm.',
      ],
    },
    benefits: [
      {
        title: 'Containment while you sleep',
        text: 'A laptop can be isolated or a session revoked without waiting for the morning.',
      },
      {
        title: 'More from tools you own',
        text: 'We begin with your existing endpoint and logging products, and say plainly where they are blind.',
      },
      {
        title: 'A head start on reporting',
        text: 'An escalation carries the times, systems and indicators that a CERT-In report asks for.',
      },
    ],
    scope: {
      title: 'What we watch',
      firstColumn: 'Signal',
      secondColumn: 'Behaviour that starts an investigation',
      rows: [
        {
          title: 'Laptops and servers',
          text: 'Credential dumping, disabled protection, a new remote access tool, deleted shadow copies or the rapid renaming of files.',
        },
        {
          title: 'Identity',
          text: 'Password spraying, repeated approval prompts, a session reused from another network, or an unexpected new administrator.',
        },
        {
          title: 'Email',
          text: 'Rules that hide or forward messages, consent granted to an unknown app, and phishing sent from a colleague’s mailbox.',
        },
        {
          title: 'Cloud control plane',
          text: 'Audit logging switched off, access keys used from a new place, or storage suddenly shared with outsiders.',
        },
        {
          title: 'Network edge',
          text: 'Regular beacons to a rare domain, VPN logins by dormant accounts, and large transfers out at odd hours.',
        },
        {
          title: 'Silence',
          text: 'A sensor or log source that stops reporting, which may be a fault or an intruder’s first move.',
        },
      ],
    },
    method: {
      title: 'How the watch begins',
      unit: 'week',
      phases: [
        {
          title: 'Agree the authority',
          from: 1,
          to: 1,
          text: 'For each class of system you decide what we may do alone, what needs a call, and whom we ring next if nobody answers.',
        },
        {
          title: 'Connect the sources',
          from: 1,
          to: 3,
          text: 'Agents and log feeds are reconciled with your asset list, and checked for accurate time and complete fields.',
        },
        {
          title: 'Learn what is normal',
          from: 3,
          to: 5,
          text: 'Backup jobs, administrators’ scripts and month-end peaks are recorded, so that they do not drown a real warning.',
        },
        {
          title: 'Prove the chain',
          from: 5,
          to: 6,
          text: 'Harmless simulated attacks confirm that a detection fires, an analyst responds and your contact’s phone rings.',
        },
        {
          title: 'Monitor and improve',
          from: 6,
          to: 10,
          text: 'From here the service is continuous: triage, containment, hunts for what rules miss, and tuning after every case.',
        },
      ],
    },
    youReceive: [
      'Round-the-clock triage, with response targets by severity written into the agreement',
      'A case record for each confirmed threat: the evidence, our actions and what is left for you',
      'A monthly review of incidents, response times and unmonitored assets',
      'A map of detection coverage that shows the gaps as well',
    ],
    youProvide: [
      'An asset list that marks the systems too critical to isolate unasked',
      'An endpoint detection agent on each device, or permission to deploy one',
      'Access to identity, mail, firewall and cloud logs',
      'Escalation contacts for nights and holidays',
    ],
    standards: [
      {
        title: 'MITRE ATT&CK',
        text: 'The catalogue of attacker behaviour from which detections and hunts are planned.',
      },
      {
        title: 'NIST Cybersecurity Framework 2.0',
        text: 'The Detect and Respond outcomes that this service takes on for you.',
      },
      {
        title: 'CERT-In Directions of 28 April 2022',
        text: 'Logs kept for 180 days within Indian jurisdiction, and clocks traceable to NIC or NPL time servers. The duty to report falls on whoever notices an incident, so on us as well as you.',
      },
    ],
    limit: {
      title: 'We see only what is connected',
      text: 'A device with no sensor is outside the watch, and monitoring does not replace patching or backups. A widespread compromise calls for a full breach investigation, which is scoped separately. Statutory reports remain yours to file.',
    },
    related: ['service.breach', 'service.readlines', 'service.cloud-security'],
    pitch: {
      title: 'Hand over the night shift',
      text: 'Send a rough count of users, servers and cloud accounts, and the names of the security products that you already run.',
    },
  },
};

import type { StartingAwareness } from './kind.server';

export const data: StartingAwareness = {
  title: 'Cybersecurity Awareness',
  description:
    'The four most common online threats, the four habits that stop them and where to report a fraud in India, with a quiz and a free session.',
  lede: 'You do not need to be technical to be hard to fool. Learn four threats and four habits, then pass them on at home.',
  scam: {
    message:
      'Dear customer, your account will be **blocked tonight¹**. Update KYC at **kychelp.example²** and **share the OTP³** with our officer.',
    signs: [
      'A deadline, so that you do not think',
      'An address that is not your bank’s',
      'A secret that no bank asks for',
    ],
  },
  why: {
    text: `Your phone holds your bank, your identity papers and everyone you know. Most people who lose them were never singled out: they answered one of a million identical messages on a busy day. That is good news, because a few habits defeat most such attempts.

**Lost money just now?** Call India’s cybercrime helpline on **1930**, then your bank. The sooner a transfer is reported, the better the chance of stopping it.`,
  },
  threats: {
    entries: [
      {
        title: 'Phishing and scam emails',
        text: 'A message poses as your bank, a courier or your boss, and hurries you into paying or signing in.',
        icon: 'MailWarning',
      },
      {
        title: 'Malware and ransomware',
        text: 'A cracked program, or an app sent in a chat, reads your messages or locks your files for a fee.',
        icon: 'Bug',
      },
      {
        title: 'Weak passwords',
        text: 'Short ones are guessed. Reused ones leak from one site and are tried on all the others.',
        icon: 'KeyRound',
      },
      {
        title: 'Unsecured Wi-Fi',
        text: 'Anyone can name a hotspot after the café you are in, and show you a sign-in page of their own.',
        icon: 'Wifi',
      },
    ],
  },
  tips: {
    entries: [
      {
        title: 'Use strong, unique passwords',
        text: 'Length matters most: four or five unrelated words. Let a password manager remember a different one for each site.',
      },
      {
        title: 'Turn on two-factor authentication',
        text: 'Begin with your email, because it can reset everything else. Never read a code out to a caller.',
      },
      {
        title: 'Install updates regularly',
        text: 'They close holes that criminals already know about. Set your phone, browser and computer to update themselves.',
      },
      {
        title: 'Be cautious with suspicious links',
        text: 'If a message says there is a problem with an account, open the app or type the address yourself.',
      },
    ],
  },
  resources: {
    entries: [
      {
        title: 'National Cyber Crime Reporting Portal',
        text: 'The Government of India’s site for reporting online fraud and abuse.',
        link: 'https://cybercrime.gov.in/',
      },
      {
        title: 'Have I Been Pwned',
        text: 'Check whether your email address appears in a known data breach.',
        link: 'https://haveibeenpwned.com/',
      },
      {
        title: 'Stay Safe Online',
        text: 'Plain guides for families, from the National Cybersecurity Alliance in the United States.',
        link: 'https://www.staysafeonline.org/',
      },
    ],
  },
  session: {
    lede: 'Register for yourself, or tell us about your class, office or housing society. Bring your phone, and we will go through these together:',
    topics: [
      'Telling a real message from a copied one',
      'UPI QR codes and links, fake support numbers and threatening calls',
      'Locking down your email and WhatsApp',
      'What to do in the first hour after a fraud',
    ],
  },
};

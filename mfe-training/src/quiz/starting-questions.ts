import type { StartingQuiz } from './kind.server';

export const QUESTIONS: StartingQuiz['questions'] = [
  {
    type: 'multiple',
    question: 'What is phishing?',
    right: 'Posing as someone you trust to get your details',
    wrong: [
      'Scanning a network for computers that are switched on',
      'Locking your files and demanding a payment',
      'Flooding a website with visits until it stops',
    ],
    place: 2,
    explanation:
      'It can come by email, text or phone, and it works on your trust rather than on your device.',
  },
  {
    type: 'multiple',
    question: 'Which of these is the most secure password?',
    right: 'Camel-violet7-Ladder-rain!',
    wrong: ['Jaipur@123', 'P@ssw0rd!', 'rahul15081998'],
    place: 3,
    explanation:
      'Guessing programs try names, dates and swapped letters first. Several unrelated words take far longer.',
  },
  {
    type: 'multiple',
    question: 'What should you do with a suspicious email?',
    right: 'Report it, without opening its links or files',
    wrong: [
      'Reply and ask whether it is real',
      'Open the attachment to see what it is about',
      'Forward it to friends to ask what they think',
    ],
    place: 1,
    explanation:
      'A reply reaches the scammer. If it might be real, contact the sender by a number you already have.',
  },
  {
    type: 'multiple',
    question: 'What is two-factor authentication?',
    right: 'Signing in with a password and a second proof',
    wrong: [
      'Typing your password twice to confirm it',
      'Keeping two accounts in case one is stolen',
      'Changing your password every two months',
    ],
    place: 4,
    explanation: 'With a code from your phone or a security key, a stolen password is no longer enough.',
  },
  {
    type: 'multiple',
    question: 'Which of these is a sign of malware?',
    right: 'Pop-ups and apps appear that you never installed',
    wrong: [
      'Your browser shows a padlock beside an address',
      'Your phone offers a system update in its settings',
      'Your bank’s app signs you out when left idle',
    ],
    place: 2,
    explanation:
      'The other three are protections at work. Remove what you do not know, scan, and change passwords from another device.',
  },
  {
    type: 'boolean',
    question: 'It is safe to use the same password across sites.',
    isTrue: false,
    explanation: 'When one site is breached, its passwords are tried on email, shopping and bank accounts.',
  },
  {
    type: 'boolean',
    question: 'Open public Wi-Fi is safe to use.',
    isTrue: false,
    explanation:
      'You cannot tell who runs it. Use mobile data for payments, and never click past a certificate warning.',
  },
  {
    type: 'boolean',
    question: 'Antivirus alone protects you from all threats.',
    isTrue: false,
    explanation: 'It cannot stop you from giving a code to a caller, or from approving a payment.',
  },
  {
    type: 'boolean',
    question: 'Downloading from unknown sources is safe if you have antivirus.',
    isTrue: false,
    explanation:
      'New malware is tested against scanners before it is sent out. Keep to official stores and makers’ sites.',
  },
  {
    type: 'boolean',
    question: 'Cybersecurity is everyone’s responsibility.',
    isTrue: true,
    explanation:
      'One account is enough to let an attacker in, and one quick report can be enough to stop them.',
  },
];

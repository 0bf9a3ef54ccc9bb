export interface SampleBulletin {
  title: string;
  description: string;
  fileName: string;
  /** What its PDF says. */
  sections: Record<string, string[]>;
}

/** Newest first. */
export const SAMPLE_BULLETINS: SampleBulletin[] = [
  {
    title: 'UPI fraud: a PIN only ever sends money',
    description:
      'A “buyer” or a “refund desk” asks you to scan a code and enter your PIN to be paid. How the trick works, and whom to call in the first minutes.',
    fileName: 'upi-fraud.pdf',
    sections: {
      'How it works': [
        'Someone offers to pay you: for a thing you are selling, as a refund, or as a prize.',
        'They send a QR code or a payment link, and stay on the line to hurry you.',
        'Entering your UPI PIN approves a payment from your account to theirs.',
      ],
      'How to stay clear': [
        'Receiving money needs no PIN, no scan and no OTP.',
        'Trust the balance in your own bank app, never a screenshot or an SMS.',
        'Install no screen-sharing app because a caller asks you to.',
      ],
      'If you have paid': [
        'Call 1930, the national helpline, at once. Money can be held only until it is moved on.',
        'Tell your bank, on the number printed on your card, and change your UPI PIN.',
        'File a complaint at cybercrime.gov.in with the transaction number and the messages.',
      ],
    },
  },
  {
    title: 'Ransomware: the first hour',
    description:
      'A checklist for the person who finds the ransom note: what to disconnect, what to leave running, and who must be told. Print it before you need it.',
    fileName: 'ransomware-first-hour.pdf',
    sections: {
      'Stop the spread': [
        'Take affected machines off the network: pull the cable and turn off Wi-Fi.',
        'Leave them switched on if you can. Their memory holds evidence that a restart destroys.',
        'Disconnect the backups, and pause anything that copies files to them.',
      ],
      'Keep the evidence': [
        'Photograph the note, and write down what was seen, by whom and when.',
        'Export firewall, VPN and login logs before they are overwritten.',
        'Wipe nothing and restore nothing until you know how the attacker came in.',
      ],
      'Tell the right people': [
        'Use the phone. Assume that company email and chat are being read.',
        'Report to CERT-In within six hours of noticing: incident@cert-in.org.in.',
        'Call your insurer and your lawyer before anyone answers the attacker.',
      ],
    },
  },
  {
    title: 'Invitations and challans that arrive as APK files',
    description:
      'A wedding card or a traffic fine on WhatsApp that ends in .apk is an app, and it is after your text messages. One page to share with family and staff.',
    fileName: 'apk-files.pdf',
    sections: {
      'How it works': [
        'A file arrives in a chat, often from a friend whose phone was taken over first.',
        'Opening it installs an Android app, which asks to read SMS or to use Accessibility.',
        'With those it can read your OTPs and send itself to your contacts.',
      ],
      'How to stay clear': [
        'Look at the end of the name. A card, a bill or a challan is never an .apk file.',
        'Keep "Install unknown apps" off for chat apps and browsers, and Play Protect on.',
        'Check a fine or a bill on the official site, by typing its address yourself.',
      ],
      'If you have installed one': [
        'Turn on aeroplane mode. From another phone, ask your bank to block cards and UPI.',
        'Call 1930 if money has gone, and keep the chat as evidence.',
        'Save your photos, reset the phone, and change your passwords from a clean device.',
      ],
    },
  },
];

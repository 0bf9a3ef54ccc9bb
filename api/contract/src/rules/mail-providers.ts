export interface MailProvider {
  /** How fast mail to leads goes, unless the owner says otherwise. */
  perHour: number;
  /** Mail to many waits once so many have gone in 24 hours, which leaves room for word of new leads. */
  perDay: number | null;
  /** What the owner must do at the provider before writing to leads. */
  needs: string[];
}

const BOTH_HEADERS = 'List-Unsubscribe and List-Unsubscribe-Post';
const CHECK_DKIM = `Then mail a lead of your own at Gmail, and choose Show original. DKIM must pass, and its h= must list ${BOTH_HEADERS}. Otherwise inboxes may show no Unsubscribe button, and take offers for spam.`;

const GMAIL: MailProvider = {
  perHour: 360,
  perDay: 400,
  needs: [
    'Gmail allows about 500 mails a day, and Google Workspace 2,000. Mail to many stops short of that, so that word of new leads still goes.',
    `With your own domain, turn DKIM on in Google's Admin console, under Gmail, Authenticate email. ${CHECK_DKIM}`,
  ],
};
const ZOHO: MailProvider = {
  perHour: 25,
  perDay: null,
  needs: [
    'Zoho Mail forbids bulk and automated mail, and may block the mailbox after a few dozen. To write to many, use a provider such as Amazon SES.',
    `With your own domain, add DKIM in Zoho's Admin Console, under Domains. ${CHECK_DKIM}`,
  ],
};
const SES: MailProvider = {
  perHour: 3000,
  perDay: null,
  needs: [
    'A new SES account is in a sandbox, and mails only addresses that you have verified. So a test to yourself passes while every lead is refused. Request production access in the SES console, in the same region.',
    `Verify your whole domain there, with Easy DKIM. ${CHECK_DKIM}`,
  ],
};
const OTHER: MailProvider = {
  perHour: 100,
  perDay: null,
  needs: [
    'Ask your provider whether it allows mail to many, and how many in an hour.',
    `Have it sign your domain's mail with DKIM. ${CHECK_DKIM}`,
  ],
};

export const isThisMachine = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(host);

export function mailProviderOf(server: string, username = ''): MailProvider {
  const host = server.trim().toLowerCase();
  if (/\.(gmail|googlemail)\.com$/.test(host))
    return /@(?!gmail\.com$|googlemail\.com$)/i.test(username) ? { ...GMAIL, perDay: 1600 } : GMAIL;
  if (/^smtp(pro)?\.zoho(cloud)?\./.test(host)) return ZOHO;
  if (/^email-smtp.*\.amazonaws\.com$/.test(host)) return SES;
  // A relay on this machine has a queue and a pace of its own.
  return isThisMachine(host) ? { ...OTHER, perHour: 7200 } : OTHER;
}

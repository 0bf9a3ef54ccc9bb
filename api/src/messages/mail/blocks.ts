// A provider's refusal of the account, as against its refusal of one mail or one address.

export type BlockCause = 'login' | 'sender' | 'sandbox' | 'quota' | 'rate' | 'blocked';

export const BLOCKS: Record<BlockCause, { words: string; firstWaitMinutes: number }> = {
  login: { words: 'The mail server refused the username or password', firstWaitMinutes: 1 },
  sender: {
    words:
      'The provider does not let this account send from the From address. Verify it there, or change it here',
    firstWaitMinutes: 15,
  },
  sandbox: {
    words:
      'The account is in a sandbox, and may mail only addresses that you have verified. Ask the provider for production access',
    firstWaitMinutes: 60,
  },
  quota: { words: 'The account has sent all that its provider allows for now', firstWaitMinutes: 60 },
  rate: { words: 'The provider asked for mail to go more slowly', firstWaitMinutes: 1 },
  blocked: {
    words: 'The provider has blocked the account from sending. Log in there to see how to lift the block',
    firstWaitMinutes: 60,
  },
};

export interface SmtpError extends Error {
  code?: string;
  command?: string;
  responseCode?: number;
}

/** The first that fits decides. In the words of Zoho, SES, Gmail, Microsoft 365, the mailing services and shared hosts. */
const SIGNS: [BlockCause, RegExp][] = [
  [
    'sandbox',
    /address is not verified|sandbox|authorized recipients|pending approval|only send testing emails/i,
  ],
  [
    'blocked',
    /unusual (sending|rate|activity)|\b5\.1\.8\b.*(denied|blocked)|\b5\.7\.70[58]\b|sending (is |has been )?(paused|suspended|disabled)|outgoing mail .*suspended/i,
  ],
  [
    'rate',
    /sending rate|too many (login|concurrent|connections)|rate.?limit|too fast|concurrent connections|\b421[ -]4\.7\.\d/i,
  ],
  [
    'quota',
    /\b5\.4\.5\b|(daily|hourly|monthly|sending|submission|relay) ?(\w+ )?(quota|limit)|credits exceeded|(emails|messages) per (hour|day)|too (many messages|much mail)/i,
  ],
  [
    'sender',
    /SendAsDenied|verified sender identity|not allowed to (relay|send as)|relaying disallowed|domain is not verified|sender address rejected/i,
  ],
];
const ACCOUNT_CLOSED = /account (is |has been |was )?(temporarily )?(blocked|suspended|locked|disabled)/i;
/** A mailbox that is unknown, full or flooded. Its words can be the same, and it is no reason to stop all mail. */
const OF_RECIPIENT = /\b[45]\.(1\.1|2\.[12])\b(?!.*submission)|recipient's|trying to (contact|reach)/i;

export const ADDRESSES = /[^\s<>(),:;]+@[^\s<>(),:;]+/g;

export function blockOf(
  { code, command, responseCode, message }: SmtpError,
  from: string,
): BlockCause | undefined {
  // A lead chooses their address, which the server may quote.
  const said = message.replace(ADDRESSES, '');
  const cause = SIGNS.find(([, sign]) => sign.test(said))?.[0];
  if (code === 'EAUTH') return cause ?? 'login';
  if (!responseCode || OF_RECIPIENT.test(said)) return undefined;
  // SES has one answer for both, and names whichever addresses it has not verified.
  const named: string[] = message.toLowerCase().match(ADDRESSES) ?? [];
  if (/address is not verified/i.test(said) && named.includes(from.toLowerCase())) return 'sender';
  if (cause) return cause;
  if (command !== 'RCPT TO' && ACCOUNT_CLOSED.test(said)) return 'blocked';
  if (responseCode === 530) return 'login';
  return command === 'MAIL FROM' && responseCode >= 500 && responseCode !== 552 ? 'sender' : undefined;
}

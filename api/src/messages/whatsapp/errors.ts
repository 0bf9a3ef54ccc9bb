// Meta's error codes. One may come as the answer to a call, or later in a status.
import type { MetaError } from './tables';

export const STOPPED_MARKETING = 131_050;
export const MARKETING_CAP = 131_049;

interface Meaning {
  words: string;
  /** The same message can go later. */
  isPassing?: true;
  /** Nothing will go until the owner acts. */
  needsOwner?: true;
}

const TOO_FAST: Meaning = {
  words: 'Meta refused it, because messages were going too fast.',
  isPassing: true,
};
const DOWN: Meaning = { words: 'Meta has a fault at the moment.', isPassing: true };
const NOT_ALLOWED: Meaning = {
  words: 'The access token lacks a permission. The owner can test it under Lead sources.',
  isPassing: true,
  needsOwner: true,
};
const RESTRICTED: Meaning = {
  words: 'Meta has restricted this WhatsApp number. WhatsApp Manager tells the owner why.',
  needsOwner: true,
};

const MEANINGS: Record<number, Meaning> = {
  2: DOWN,
  4: TOO_FAST,
  10: NOT_ALLOWED,
  190: {
    words: 'Meta no longer accepts the access token. The owner can give a new one under Lead sources.',
    isPassing: true,
    needsOwner: true,
  },
  200: NOT_ALLOWED,
  368: RESTRICTED,
  80_007: TOO_FAST,
  130_429: TOO_FAST,
  131_000: DOWN,
  131_005: NOT_ALLOWED,
  131_016: DOWN,
  131_026: { words: 'It could not be delivered. They may not be on WhatsApp, or their app may be too old.' },
  131_031: RESTRICTED,
  131_042: {
    words: 'Meta has a problem with the payment for this account. The owner can mend it in WhatsApp Manager.',
    needsOwner: true,
  },
  131_047: { words: 'The 24-hour window has closed. Send an approved template.' },
  131_048: RESTRICTED,
  [MARKETING_CAP]: {
    words: 'Meta limits how many offers one person gets. Wait a day before sending another.',
  },
  [STOPPED_MARKETING]: { words: 'They have stopped offers from you on WhatsApp.' },
  131_053: { words: 'Meta could not read the file.' },
  131_056: {
    words: 'Meta refused it, because messages to this person were going too fast.',
    isPassing: true,
  },
  131_057: DOWN,
  132_000: { words: 'The template’s values do not fit it. It may have been changed at Meta.' },
  132_001: { words: 'Meta has no approved template of this name in this language.' },
  132_015: { words: 'Meta has paused this template, because people reacted badly to it.' },
  132_016: { words: 'Meta has disabled this template for good.' },
  133_004: DOWN,
  133_010: { words: 'This number is not registered for the Cloud API.', needsOwner: true },
};

export function meaningOf({ code, words }: MetaError): Meaning {
  return MEANINGS[code] ?? { words: `Meta refused it with error ${code}. ${words}`.trim() };
}

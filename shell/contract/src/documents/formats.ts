import type { TextFormat } from './field-schema';

const succeeds = (attempt: () => unknown): boolean => {
  try {
    return Boolean(attempt());
  } catch {
    return false;
  }
};

export const FORMATS: Record<TextFormat, { fits: (text: string) => boolean; refusal: string }> = {
  email: {
    fits: (text) => /^[\w'+-]+(\.[\w'+-]+)*@([a-z\d][a-z\d-]*\.)+[a-z]{2,}$/i.test(text),
    refusal: 'Enter a valid email address',
  },
  tel: {
    fits: (text) => /^\+(?:[ ()-]*\d){7,15}$/.test(text),
    refusal: 'Enter the number with its country code, such as +91',
  },
  // A link to a web page can never be a script.
  uri: {
    fits: (text) => /^https?:\/\//i.test(text) && succeeds(() => new URL(text)),
    refusal: 'Enter a link that begins with https://',
  },
  'time-zone': {
    fits: (timeZone) => succeeds(() => new Intl.DateTimeFormat('en', { timeZone })),
    refusal: 'Choose a time zone such as Asia/Kolkata',
  },
  'time-of-day': {
    fits: (text) => /^([01]\d|2[0-3]):[0-5]\d$/.test(text),
    refusal: 'Enter a time such as 16:30',
  },
  color: { fits: (text) => /^#[\da-f]{6}$/i.test(text), refusal: 'Enter a colour such as #1d4ed8' },
  slug: {
    fits: (text) => /^[a-z\d][a-z\d-]{0,79}$/.test(text),
    refusal: 'Use lower-case letters, digits and dashes',
  },
};

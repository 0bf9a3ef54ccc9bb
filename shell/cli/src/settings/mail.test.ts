import { expect, test } from '@jest/globals';
import { readSettings } from './settings';

const MAIL = { SMTP_URL: 'smtps://site:p%2Fss@mail.example.com:465', MAIL_TO: 'a@example.com' };

test('mail goes to every address, and comes from the first unless MAIL_FROM is set', () => {
  const { mail } = readSettings({ ...MAIL, MAIL_TO: 'a@example.com; "Rao, B" <b@example.com>' }).api;
  expect(mail.to.map(({ address }) => address)).toEqual(['a@example.com', 'b@example.com']);
  expect(mail.from.address).toBe('a@example.com');
});

test('mail comes from the login where that is an address, unless MAIL_FROM is set', () => {
  const SMTP_URL = 'smtps://site%40example.com:secret@mail.example.com';
  expect(readSettings({ ...MAIL, SMTP_URL }).api.mail.from.address).toBe('site@example.com');
  expect(readSettings({ ...MAIL, SMTP_URL, MAIL_FROM: 'b@example.com' }).api.mail.from.address).toBe(
    'b@example.com',
  );
});

test.each([
  [{ ...MAIL, SMTP_URL: 'mail.example.com:465' }, 'SMTP_URL must look like'],
  [{ ...MAIL, SMTP_URL: 'smtp://site:12/ab@mail.example.com' }, 'percent-encoded'],
  [{ SMTP_URL: MAIL.SMTP_URL }, 'SMTP_URL needs MAIL_TO'],
  [{ ...MAIL, MAIL_TO: 'a@example.com b@example.com' }, 'MAIL_TO must be'],
  [{ ...MAIL, MAIL_FROM: 'Website' }, 'MAIL_FROM must be one address'],
  [{ WEBHOOK_URL: 'crm.example.com', WEBHOOK_SECRET: 's' }, 'WEBHOOK_URL must be an address'],
  [{ WEBHOOK_URL: 'https://crm.example.com' }, 'WEBHOOK_URL needs WEBHOOK_SECRET'],
])('%j stops the start, and is named', (variables, message) => {
  expect(() => readSettings(variables)).toThrow(message);
});

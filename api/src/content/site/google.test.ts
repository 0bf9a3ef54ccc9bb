import { expect, test } from '@jest/globals';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const change = (settings) => api.owner.patch('/api/settings', settings);
const CODE = 'Zx1-aB_3cD4eF5gH6iJ7kL8mN9oP0qR1sT2uV3wX4yZ';

test.each([
  ` ${CODE} `,
  `<meta name="google-site-verification" content="${CODE}" />`,
  `google-site-verification=${CODE}`,
])('the verification code is taken out of %s', async (googleVerification) => {
  expect((await change({ googleVerification })).json().googleVerification).toBe(CODE);
  expect((await change({ googleVerification: '' })).json().googleVerification).toBe('');
});

test("the name of Search Console's file is refused, with the way to the code", async () => {
  const answer = await change({ googleVerification: 'google1a2b3c4d5e6f7a8b.html' });
  expect([answer.statusCode, answer.json().fields.googleVerification]).toEqual([
    400,
    expect.stringContaining('HTML tag'),
  ]);
});

test('an address may still be one line, and its map link must be a web address', async () => {
  const line = { label: 'Centre', address: '5 Tonk Road, Jaipur' };
  expect((await change({ addresses: [line] })).json().addresses).toMatchObject([
    { ...line, city: '', hours: [] },
  ]);
  expect((await change({ addresses: [{ ...line, mapLink: 'javascript:alert(1)' }] })).statusCode).toBe(400);
});

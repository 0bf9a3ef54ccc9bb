import { newPerson } from '../support/forms';
import { expect, test } from '../support/test';

const MB = 1024 * 1024;

test("a form's post may have 1 MB, and one byte more is answered with its page and the limit", async ({
  site,
}) => {
  const person = newPerson();
  const send = (bytes) =>
    fetch(`${site.url}/api/enquiries`, {
      method: 'POST',
      headers: { 'content-type': 'application/x-www-form-urlencoded', referer: `${site.url}/contact` },
      body: new URLSearchParams(person).toString().padEnd(bytes, '&'),
    });
  const refused = await send(MB + 1);
  expect([refused.status, refused.headers.get('cache-control')]).toEqual([413, 'no-store, no-transform']);
  expect(await refused.text()).toMatch(/<title>Contact.*role="alert".*at most 1 MB/s);
  const crowded = await fetch(`${site.url}/api/enquiries`, {
    method: 'POST',
    headers: { referer: `${site.url}/contact` },
    body: new URLSearchParams([
      ...Object.entries(person),
      ...Array.from({ length: 1000 }, () => ['more', '']),
    ]),
  });
  expect(crowded.status).toBe(413);
  expect(await crowded.text()).toMatch(/<title>Contact.*role="alert".*at most 1,000 fields/s);
  expect(await site.enquiries(person.name)).toEqual([]);
  expect((await send(MB)).status).toBe(201);
});

import { expect, test } from '@jest/globals';
import { createAnswer } from '../pages/answer';
import { chooseSide, hasUnknownSide, markSide } from './sides';

const BROWSER = 'Mozilla/5.0 (Linux; Android 13) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36';
const snapshot = { site: { url: 'https://site.example' } };
const staged = { snapshot };
const inTrial = (section = 'services') =>
  Object({ snapshot, trial: { id: 7, firstId: 6, section, share: 10, edition: staged } });
const CLEARED = 'parkota_side=; Max-Age=0; Path=/; HttpOnly; SameSite=Lax; Secure';

const requestOf = (headers = {}, url = '/', method = 'GET') => ({
  method,
  url,
  headers: { 'user-agent': BROWSER, ...headers },
});

/** A draw, if there is one, falls on the new side. */
function choose(request, live = inTrial(), draw = 0) {
  const { edition, cookie } = chooseSide(live, request, request.url, () => draw);
  return [edition === staged ? 'new' : 'old', cookie];
}

test('the share of arrivals gets the new release, with a cookie that holds only the side', () => {
  const choices = Array.from({ length: 100 }, (_, at) => choose(requestOf(), inTrial(), (at + 0.5) / 100));
  expect(choices.filter(([side]) => side === 'new')).toHaveLength(10);
  expect([choices[0][1], choices[99][1]]).toEqual(
    ['new', 'old'].map((side) => `parkota_side=${side}-7; Path=/; HttpOnly; SameSite=Lax; Secure`),
  );
});

test('a request is drawn for once, however often it is looked at', () => {
  const request = requestOf();
  expect([0.05, 0.9].map((draw) => choose(request, inTrial(), draw)[0])).toEqual(['new', 'new']);
});

test('a side holds for pages, next pages and forms, and after the share has changed', () => {
  for (const [url, method] of [['/'], ['/_parkota/page?address=/'], ['/api/enquiries', 'POST']]) {
    for (const side of ['new', 'old'])
      expect(choose(requestOf({ cookie: `a=1; parkota_side=${side}-6` }, url, method))).toEqual([side, '']);
  }
});

test('robots, and those who are on the site without a side, get the old release and no cookie', () => {
  for (const request of [
    requestOf({ 'user-agent': 'Googlebot/2.1', cookie: 'parkota_side=new-7' }),
    requestOf({ 'user-agent': undefined }),
    requestOf({ 'sec-fetch-site': 'same-origin' }),
    requestOf({ referer: 'https://site.example/courses' }),
    requestOf({}, '/_parkota/page?address=/'),
    requestOf({}, '/api/enquiries', 'POST'),
  ])
    expect(choose(request)).toEqual(['old', '']);
});

test('the admin stays on the live release while its section is in a trial', () => {
  const sides = ['/admin/releases', '/blog/edit/3', '/blog'].map(
    (url) => choose(requestOf({ cookie: 'parkota_side=new-7' }, url), inTrial('content'))[0],
  );
  expect(sides).toEqual(['old', 'old', 'new']);
});

test('the cookie of another trial counts for nothing, and is deleted once none runs', () => {
  const request = requestOf({ cookie: 'parkota_side=new-5' });
  expect(hasUnknownSide(inTrial(), request)).toBe(true);
  expect(choose(request, inTrial(), 0.5)).toEqual(['old', expect.stringContaining('old-7')]);
  expect(choose(request, { snapshot })).toEqual(['old', CLEARED]);
  expect(choose(requestOf(), { snapshot })).toEqual(['old', undefined]);
});

test('no shared cache may keep a side, or renew its own copy with a cookie', () => {
  const page = createAnswer(200, {}, 'A page');
  const [usual, held, drawn] = [undefined, '', CLEARED].map((cookie) => markSide(page, Object({ cookie })));
  expect(usual).toBe(page);
  for (const { headers } of [held, drawn])
    expect(headers).toMatchObject({
      'cache-control': 'private, no-cache, no-transform',
      vary: 'accept-encoding, cookie',
    });
  expect([held.headers['set-cookie'], held.headers.etag]).toEqual([undefined, page.headers.etag]);
  expect(page.headers.etag).not.toContain(drawn.headers.etag);
  expect(markSide(createAnswer(503, {}, ''), Object({ cookie: '' })).headers['cache-control']).toContain(
    'no-store',
  );
});

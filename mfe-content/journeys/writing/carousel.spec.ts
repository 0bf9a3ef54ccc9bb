import type { Page } from '@playwright/test';
import { expect, open, test } from '../../../tests/support/test';
import { addItem, button, SETTINGS } from '../../../tests/support/writing';

test.use({ settings: SETTINGS });

const VIDEO = {
  name: 'clip.mp4',
  buffer: Buffer.concat([Buffer.from('\0\0\0\x18ftypmp42\0\0\0\0mp42isom', 'latin1')], 2000),
};

const slide = (page: Page) =>
  page.getByRole('region', { name: 'Trending topics' }).getByRole('group', { name: /^\d+ of/ });
const expectSlide = (page: Page, place: number) =>
  expect(slide(page)).toHaveAccessibleName(new RegExp(`^${place} of`));

/** Opens the page with a clock that moves only when it is told to. */
async function openStopped(page: Page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await open(page, '/bulletin');
}

test('the carousel advances every five seconds, fades for half of one, wraps, stays where it is put, and can be paused', async ({
  page,
  site,
}) => {
  const { length } = await site.api('/api/trending-topics');
  await openStopped(page);
  await page.clock.runFor(4999);
  await expectSlide(page, 1);
  await page.clock.runFor(1);
  await expectSlide(page, 2);
  await expect(slide(page)).toHaveCSS('transition-duration', '0.5s, 0.5s');

  await button(page, 'Go to topic 1').click();
  await button(page, 'Previous topic').click();
  await expectSlide(page, length);
  await button(page, 'Next topic').click();
  await expectSlide(page, 1);
  await button(page, `Go to topic ${length}`).click();
  await page.clock.runFor(20_000);
  await expectSlide(page, length);
  await button(page, 'Play').click();
  await page.clock.runFor(5000);
  await expectSlide(page, 1);

  await button(page, 'Pause').click();
  await page.clock.runFor(6000);
  await expectSlide(page, 1);
});

test('the carousel starts paused for someone who asks for less motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openStopped(page);
  await expect(button(page, 'Play')).toBeVisible();
  await page.clock.runFor(6000);
  await expectSlide(page, 1);
});

test('a video is not fetched until its slide shows', async ({ page, site }) => {
  const topic = await addItem(site, 'trending-topics', { order: '2', trendingMedia: VIDEO });
  await openStopped(page);
  await expectSlide(page, 1);
  expect(await page.locator('video').count()).toBe(0);

  const fetched = page.waitForRequest(site.url + topic.mediaPath);
  await page.clock.runFor(5000);
  await fetched;
  await expect(slide(page).locator('video')).toBeVisible();
  await site.api(`/api/trending-topics/${topic.id}`, undefined, 'DELETE');
});

test('a picture that follows a video leaves its caption in view', async ({ page, site }) => {
  const topic = await addItem(site, 'trending-topics', { order: '0', trendingMedia: VIDEO });
  await openStopped(page);
  await expect(slide(page).locator('video')).toBeVisible();
  await button(page, 'Next topic').click();
  const picture = await slide(page).locator('img').boundingBox();
  const title = await slide(page).getByRole('heading').boundingBox();
  await site.api(`/api/trending-topics/${topic.id}`, undefined, 'DELETE');
  expect(picture.y + picture.height).toBeLessThan(title.y);
});

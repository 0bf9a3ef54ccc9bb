import { expect, expectAccessible, open, PHONE, test } from '../../tests/support/test';

test.use({ viewport: PHONE });

const slideshow = (page) => page.getByRole('region', { name: 'Slideshow' });
const dot = (page, number) => page.getByRole('button', { name: `Picture ${number}:` });
const expectShown = (page, number) => expect(dot(page, number)).toHaveAttribute('aria-current', 'true');

/** Opens the gallery with time standing still. It starts paused, so no real time can have moved it on. */
async function openStill(page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install({ time: 0 });
  await open(page, '/gallery');
  await page.clock.pauseAt(3_600_000);
}

test('the slideshow moves on every 2 seconds, wraps from the ninth picture, and can be paused', async ({
  page,
}) => {
  await openStill(page);
  await page.getByRole('button', { name: 'Play slideshow' }).click();
  await page.clock.runFor(1999);
  await expectShown(page, 1);
  await page.clock.runFor(1);
  await expectShown(page, 2);

  await dot(page, 9).click();
  await expect(slideshow(page).getByRole('paragraph')).toHaveText('Certificate day Sample');
  await expect(slideshow(page).getByRole('img')).toHaveAccessibleName(/certificates/);
  await page.clock.runFor(2000);
  await expectShown(page, 1);

  await page.getByRole('button', { name: 'Pause slideshow' }).click();
  await page.clock.runFor(10_000);
  await expectShown(page, 1);
});

test('it waits for a visitor who asks for less motion', async ({ page }) => {
  await openStill(page);
  await page.clock.runFor(10_000);
  await expectShown(page, 1);
  await expect(page.getByRole('button', { name: 'Play slideshow' })).toBeVisible();
});

test('for anyone else it starts by itself, fills the screen, fades in 0.2 s and has dots that a thumb can hit', async ({
  page,
}) => {
  await open(page, '/gallery');
  await expect(dot(page, 1)).not.toHaveAttribute('aria-current');
  await page.getByRole('button', { name: 'Pause slideshow' }).click();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(slideshow(page).getByRole('img').locator('..')).toHaveCSS('transition-duration', '0.2s');
  const screen = await slideshow(page).boundingBox();
  expect(screen.width).toBe(PHONE.width);
  expect(screen.height).toBeGreaterThan(PHONE.height * 0.75);
  const dock = await page.getByRole('link', { name: 'Call us' }).boundingBox();
  const lastDot = await dot(page, 9).boundingBox();
  expect(lastDot.y + lastDot.height).toBeLessThanOrEqual(Number(dock?.y));
  expect(await dot(page, 5).boundingBox()).toMatchObject({ width: 44, height: 44 });
  await expectAccessible(page);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('swipes and arrows step and wrap, a scroll does not, and the chosen picture stays', async ({
    page,
  }) => {
    await openStill(page);
    await page.getByRole('button', { name: 'Play slideshow' }).click();
    const input = await page.context().newCDPSession(page);
    async function swipe(...points) {
      for (const [place, [x, y]] of points.entries()) {
        const type = place === 0 ? 'touchStart' : 'touchMove';
        await input.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
      }
      await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await swipe([280, 200], [100, 210]);
    await expectShown(page, 2);
    await swipe([100, 200], [280, 190]);
    await expectShown(page, 1);
    await swipe([200, 200], [150, 320]);
    await page.getByRole('button', { name: 'Previous picture' }).click();
    await expectShown(page, 9);
    await page.getByRole('button', { name: 'Next picture' }).click();
    await page.clock.runFor(3000);
    await expectShown(page, 1);
  });
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('all nine pictures can be seen, each a different one, and no control is dead', async ({ page }) => {
    await page.goto('/gallery');
    await expect(slideshow(page).getByRole('button')).toHaveCount(0);
    const drawings = new Set();
    for (const picture of await page.getByRole('figure').getByRole('img').all()) {
      await expect(picture).toBeVisible();
      await expect(picture).toHaveJSProperty('naturalWidth', 1600);
      drawings.add(await (await page.request.get(String(await picture.getAttribute('src')))).text());
    }
    expect(drawings.size).toBe(9);
    expect((await page.request.get('/gallery/scenes/none.svg')).status()).toBe(404);
  });
});

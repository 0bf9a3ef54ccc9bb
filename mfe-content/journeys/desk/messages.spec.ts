import type { Locator, Page } from '@playwright/test';
import { startPushService } from '../../../api/src/testing/push-service';
import { MAIL_PASSWORD } from '../../../api/src/testing/receivers';
import { startGraph } from '../../../api/src/testing/senders';
import { startInboxes } from '../../../tests/support/inboxes';
import { addSenders } from '../../../tests/support/senders';
import { startSite } from '../../../tests/support/site';
import {
  chooseInMenu,
  expect,
  expectWellMade,
  logIn,
  open,
  PHONE,
  test as base,
} from '../../../tests/support/test';

let inboxes, service, graph;

const test = base.extend({
  site: [
    async ({ settings: _settings }, use) => {
      [inboxes, service, graph] = [await startInboxes(), await startPushService(), await startGraph()];
      const site = await startSite({ PUSH_ORIGIN: service.origin, META_GRAPH_ORIGIN: graph.origin });
      await use(site);
      await site.close();
      await Promise.all([inboxes.close(), service.close(), graph.stop()]);
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});
test.use({ viewport: PHONE });

const button = (page: Page | Locator, name: string) => page.getByRole('button', { name, exact: true });

test('the admin can be installed, and a push reaches its service worker and opens the lead', async ({
  page,
  context,
  site,
}) => {
  const { publicKey } = await site.api('/api/devices');
  const device = service.subscribe(publicKey);
  await context.grantPermissions(['notifications']);
  // This browser has no push service, so it is handed the stand-in's subscription.
  await page.addInitScript(
    ({ subscription, serverKey }) => {
      // A headless browser reports this as denied, whatever was granted.
      Object.defineProperty(Notification, 'permission', { get: () => localStorage.permission ?? 'granted' });
      Object(PushManager.prototype).subscribe = async ({ applicationServerKey }) => ({
        toJSON: () =>
          applicationServerKey === serverKey && (JSON.parse(localStorage.renewed ?? 'null') ?? subscription),
      });
    },
    { subscription: device.subscription, serverKey: publicKey },
  );
  const browser = await context.newCDPSession(page);
  let registrationId;
  browser.on(
    'ServiceWorker.workerRegistrationUpdated',
    ({ registrations }) => (registrationId ??= registrations[0]?.registrationId),
  );
  await browser.send('ServiceWorker.enable');

  await logIn(page, site);
  await open(page, '/admin');
  await page.getByRole('link', { name: 'Get pushes' }).click();
  await button(page, 'Turn on for this device').click();
  await button(page, 'Send a test push').click();
  await expect(page.getByText('The test was sent.')).toBeVisible();
  await expectWellMade(page);
  const { data, errors } = await browser.send('Page.getAppManifest');
  const manifest = JSON.parse(data);
  expect([errors, manifest.start_url, manifest.display]).toEqual([[], '/admin', 'standalone']);
  for (const { src } of manifest.icons)
    expect((await page.request.get(src)).headers()['content-type']).toBe('image/png');

  await chooseInMenu(page, 'Today');
  await Promise.all([
    service.nextPush(),
    site.api('/api/enquiries', { name: 'Kavya Rathore', phone: '9800000001', topic: 'SOC Analyst' }),
  ]);
  const [worker] = context.serviceWorkers();
  // A headless browser has nowhere to show one, so what the worker asks it to show is kept.
  await worker.evaluate(
    'self.shown = []; registration.showNotification = async (title, options) => shown.push({ title, ...options, close() {} }); 0',
  );
  await browser.send('ServiceWorker.deliverPushMessage', {
    origin: site.url,
    registrationId,
    data: JSON.stringify(device.pushes.at(-1)),
  });
  await expect
    .poll(() => worker.evaluate('shown.map(({ title, body }) => [title, body])'))
    .toEqual([['New enquiry: Kavya', 'SOC Analyst']]);
  // The desk offers its own subscription as it opens, and the next step must come after that.
  const offered = page
    .waitForEvent('framenavigated')
    .then(() => page.waitForResponse(/\/api\/devices\/\d+$/));
  await worker.evaluate(
    "dispatchEvent(Object.assign(new Event('notificationclick'), { notification: shown[0], waitUntil() {} }))",
  );
  await expect(page.getByRole('heading', { name: 'Kavya Rathore' })).toBeVisible();
  await offered;

  await test.step('the worker renews a subscription that the browser replaces', async () => {
    const replaced = service.subscribe(publicKey);
    await worker.evaluate(`
      registration.pushManager.subscribe = async () => ({ toJSON: () => (${JSON.stringify(replaced.subscription)}) });
      new Promise((waitUntil) => dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { waitUntil })))`);
    expect([(await site.api('/api/notifications/push/test', {})).sent, replaced.pushes.length]).toEqual([
      true,
      1,
    ]);
    replaced.status = 410;
    expect((await site.api('/api/notifications/push/test', {})).sent).toBe(false);
  });

  await test.step('the desk renews one that has expired, or says that it cannot', async () => {
    const renewed = service.subscribe(publicKey);
    await page.evaluate(
      (json) => localStorage.setItem('renewed', json),
      JSON.stringify(renewed.subscription),
    );
    await open(page, '/admin');
    await expect.poll(async () => (await site.api('/api/devices')).items.length).toBe(1);
    expect((await site.api('/api/notifications/push/test', {})).sent).toBe(true);
    expect(renewed.pushes.at(-1).title).toBe('Pushes work');

    await page.evaluate(() => localStorage.setItem('permission', 'denied'));
    await open(page, '/admin');
    await expect(page.getByText('Pushes have stopped on this device')).toBeVisible();
    await expectWellMade(page);
    await button(page, 'Leave them off').click();
    await expect(page.getByRole('link', { name: 'Get pushes' })).toBeVisible();
  });
});

test('the owner sets mail up, writes to one lead and to many, and a lead stops the mails', async ({
  page,
  context,
  site,
  consoleErrors,
}) => {
  const [{ slug, name: course }] = (await site.api('/api/catalogue')).items.filter(({ group }) =>
    /course/i.test(group),
  );
  await site.api('/api/lists/batches', {
    course,
    interest: slug,
    date: '2099-01-15',
    seats: '12 seats',
    fee: '₹45,000',
  });
  for (const [name, phone, offers] of [
    ['Asha', '9800000011', true],
    ['Ravi', '9800000012', false],
  ] as const) {
    await site.api('/api/enquiries', {
      name: `${name} Meena`,
      phone,
      email: `${name.toLowerCase()}@example.com`,
      interests: [slug],
      offers,
    });
  }
  await logIn(page, site);
  await open(page, '/admin/notifications');
  await button(page, 'Set up mail').click();
  await page.getByLabel('Provider').selectOption('Zoho Mail');
  await expect(page.getByLabel('Server')).toHaveValue('smtp.zoho.in');
  const typed = {
    Server: '127.0.0.1',
    Port: new URL(inboxes.settings.SMTP_URL).port,
    Username: 'site@example.com',
    Password: MAIL_PASSWORD,
    'Send each enquiry to': 'desk',
  };
  for (const [label, value] of Object.entries(typed))
    await page.getByLabel(label, { exact: true }).fill(value);
  consoleErrors.allow(/400.*\/api\/mail/);
  await button(page, 'Save and test').click();
  await expect(page.getByRole('dialog')).toContainText('Enter a valid email address');
  await expectWellMade(page);
  await page.getByLabel('Send each enquiry to').fill('desk@example.com');
  await button(page, 'Save and test').click();
  await expect(page.getByRole('region', { name: 'Mail' })).toContainText(/Working.*The test was sent/);

  await test.step('a block pauses mail until the owner resumes it, at a pace of their own', async () => {
    const card = page.getByRole('region', { name: 'Mail' });
    inboxes.smtp.blocks = (command) => command === 'DATA' && '550 5.4.6 Unusual sending activity detected';
    await button(card, 'Send a test').click();
    await expect(card).toContainText(/Paused.*has blocked the account/);
    await expectWellMade(page);
    inboxes.smtp.blocks = () => undefined;
    await button(page, 'Resume').click();
    await expect(card).not.toContainText('Paused');
    await button(page, 'Set the pace').click();
    await page.getByLabel('Mails an hour').fill('1,200');
    await button(page, 'Save').click();
    await expect(card).toContainText('at most 1,200 mails an hour');
  });

  await chooseInMenu(page, 'Templates');
  await button(page, 'Add a template').click();
  await page.getByLabel('Name', { exact: true }).fill('Fees');
  await page.getByLabel('Message').fill('Hi {name} & family, it begins on {batch}. It costs ');
  await button(page, '+ fee').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('region', { name: 'Fees' })).toContainText('It costs {fee}');
  await expectWellMade(page);

  await open(page, '/admin?view=all&q=Meena');
  const dialog = page.getByRole('dialog');
  await page.getByRole('link', { name: 'Ravi Meena' }).click();
  await button(page, 'Email').click();
  await expect(dialog).toContainText(`Course: ${course}`);
  await expectWellMade(page);
  await button(page, 'Send the mail').click();
  await button(page, 'Done').click();
  await expect(page.getByRole('list', { name: 'History' })).toContainText('Next batch: 15 January 2099');
  await expect.poll(() => inboxes.smtp.mails.at(-1).to.text).toBe('ravi@example.com');
  const syllabus = /Syllabus: (\S+)/.exec(inboxes.smtp.mails.at(-1).text)[1];
  expect((await page.request.get(syllabus)).headers()['content-type']).toBe('application/pdf');

  await page.getByRole('link', { name: 'Back to leads' }).click();
  for (const name of [/Asha Meena/, /Ravi Meena/]) await page.getByRole('checkbox', { name }).check();
  await button(page, 'Write').click();
  await page.getByLabel('Template').selectOption('A new batch');
  await expect(dialog).toContainText('Has not agreed to offers: Ravi Meena');
  await expect(button(page, 'Send the mail')).toBeVisible();
  await page.getByLabel('Send by').selectOption('WhatsApp');
  await page.getByLabel('Template').selectOption('Fees');
  await expect(dialog).toContainText('1 of 2');
  await expectWellMade(page);
  // The taps are real, and WhatsApp is not.
  const chats = [];
  await context.route('https://wa.me/**', (route) => {
    chats.push(decodeURIComponent(route.request().url()));
    return route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' });
  });
  for (const next of ['2 of 2', '2 messages were opened.']) {
    await Promise.all([
      context.waitForEvent('page'),
      page.getByRole('link', { name: 'Open WhatsApp' }).click(),
    ]);
    await expect(dialog).toContainText(next);
  }
  await expect
    .poll(() => chats)
    .toEqual([
      expect.stringMatching(
        /919800000011\?text=Hi Asha & family, it begins on 15 January 2099. It costs ₹45,000$/,
      ),
      expect.stringContaining('919800000012?text=Hi Ravi'),
    ]);
  await button(page, 'Done').click();
  await expect(page.getByRole('group', { name: 'Selected leads' })).toBeHidden();

  await page.goto(/\S+unsubscribe\S+/.exec(inboxes.smtp.mails.at(-1).text)[0]);
  await expectWellMade(page);
  await button(page, 'Stop the mails').click();
  await expect(page.getByRole('heading')).toHaveText('You will get no more mail from us');
  await open(page, '/admin?view=all&q=Meena');
  await page.getByRole('link', { name: 'Ravi Meena' }).click();
  await expect(page.getByRole('list', { name: 'History' })).toContainText(
    /Unsubscribed.*Opened a WhatsApp chat.*Hi Ravi.*Sent an email/s,
  );
  await expect(page.locator('p', { hasText: /enquir(y|ies), from/ })).toContainText('Unsubscribed');
  await button(page, 'Email').click();
  await expect(dialog).toContainText('This cannot be sent. Has unsubscribed.');
});

test("every sender's lead outlives a crash right after it was thanked, and one in the middle of a fetch", async ({
  site,
}) => {
  const senders = Object.values(await addSenders(site, graph));
  const sendAll = () => Promise.all(senders.map((send, place) => send(`970000000${place}`)));
  const channels = async () => (await site.enquiries('97000000')).map(({ channel }) => channel).toSorted();
  graph.hangs = true;
  await sendAll();
  await expect.poll(() => graph.asked, { intervals: [10] }).toBe(1);
  await site.halt('SIGKILL');
  graph.hangs = false;
  await site.restart();

  const all = ['generic', 'google', 'indiamart', 'justdial', 'meta'];
  await expect.poll(channels).toEqual(all);
  await sendAll();
  expect(await channels()).toEqual(all);
});

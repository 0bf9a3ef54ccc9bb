import { submitButton } from '../../tests/support/forms';
import { expect, expectAccessible, hydrated, open, PHONE, test } from '../../tests/support/test';
import { failOnce, REFUSED_ENQUIRY } from './support';

test.use({ viewport: PHONE });

test('the awareness page has its six cards, and registers a visitor', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(REFUSED_ENQUIRY);
  await open(page, '/cybersecurity-awareness');
  await expect(page.getByRole('heading', { level: 2 })).toContainText([
    'Why Cybersecurity Matters',
    'Common Threats',
    'Top Security Tips',
    'Resources',
    'Interactive Learning',
    'Join the Conversation',
    'Free Cybersecurity Awareness Registration',
  ]);
  await expect(page.getByRole('main').getByRole('listitem').locator('a[target=_blank]')).toHaveCount(3);
  await expect(page.getByRole('link', { name: 'Go to Community Forum' })).toHaveAttribute(
    'href',
    /^https:\/\/wa\.me\//,
  );

  const form = page.locator('#registration');
  const person = await failOnce(page, form, 'Failed to send registration. Please try again later.');
  await form.getByLabel('Message').clear();
  await expect(submitButton(form)).toHaveText('Register Now');
  await submitButton(form).click();
  await expect(form.getByRole('status')).toHaveText('Thanks for registering!');
  expect(await site.enquiries(person.name)).toMatchObject([
    { form: 'awareness', topic: 'Free cybersecurity awareness session', interests: ['security-awareness'] },
  ]);

  await page.getByRole('link', { name: 'Take the Quiz' }).click();
  await expect(page.getByText('Question 1 of 10')).toBeVisible();
});

const RIGHT = [
  'Posing as',
  'Camel',
  'Report it',
  'second proof',
  'Pop-ups',
  'False',
  'False',
  'False',
  'False',
  'True',
];

/** From here on, time passes only when the test says so. */
async function openQuiz(page) {
  await page.clock.install({ time: 0 });
  await open(page, '/cybersecurity-quiz');
  await page.clock.pauseAt(3_600_000);
}

async function play(page, answers) {
  for (const [index, name] of answers.entries()) {
    await expect(page.getByText(`Question ${index + 1} of 10`)).toBeVisible();
    await page.getByRole('button', { name }).click();
    await expect(page.getByRole('status')).toContainText(`Answer ${index + 1} is`);
    await page.clock.runFor(800);
  }
  await expect(page.getByRole('heading', { name: 'Quiz Completed!' })).toBeFocused();
  await page.clock.resume();
}

test('an answer is marked in words and in colour, announced, and locked for 800 ms', async ({ page }) => {
  await openQuiz(page);
  const options = page.getByRole('group', { name: 'What is phishing?' }).getByRole('button');
  await expect(options.last()).toBeInViewport({ ratio: 1 });
  await options.first().press('Enter');

  await expect(options).toHaveText([/Wrong$/, /Correct$/, /payment $/, /stops $/]);
  await expect(options.nth(0)).toHaveCSS('color', 'rgb(161, 35, 26)');
  await expect(options.nth(1)).toHaveCSS('color', 'rgb(23, 105, 47)');
  await expect(options.and(page.locator(':disabled'))).toHaveCount(4);
  await expect(page.getByRole('status')).toHaveText(/^Answer 1 is wrong\. The right one is: Posing as/);

  await page.clock.runFor(799);
  await expect(page.getByText('Question 1 of 10')).toBeVisible();
  await page.clock.runFor(1);
  await expect(page.getByText('Question 2 of 10')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'most secure password' })).toBeFocused();
});

test('full marks lead on to a course, Back finds the score, and Retake Quiz reloads the page', async ({
  page,
}) => {
  await openQuiz(page);
  await play(page, RIGHT);
  await expect(page.getByText('Your score: 10 / 10')).toBeVisible();
  await page.clock.resume();
  await page.getByRole('link', { name: 'See the Ethical Hacking Diploma' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Ethical Hacking');
  await page.goBack();
  await expect(page.getByText('Your score: 10 / 10')).toBeVisible();

  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Retake Quiz' }).click()]);
  await hydrated(page);
  await expect(page.getByText('Question 1 of 10')).toBeInViewport();
});

test('a lower score shows what was missed, and leads to the free session', async ({ page }) => {
  await openQuiz(page);
  await play(page, [...RIGHT.slice(0, 5), 'True', 'True', 'True', 'True', 'True']);
  await expect(page.getByText('Your score: 6 / 10')).toBeVisible();
  await expect(page.getByText('You missed this one')).toHaveCount(4);
  await expect(page.getByRole('link', { name: 'Back to Awareness Page' })).toHaveAttribute(
    'href',
    '/cybersecurity-awareness',
  );
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Register for a free session' }).click();
  await expect(page.getByRole('heading', { name: 'Learn it with a trainer' })).toBeInViewport();
});

import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { PASSWORD, type Site } from './site';
import { logIn, open } from './test';

/** The journeys of this folder share a site, so each looks only at what it has made itself. */
export const SETTINGS = { SUITE: 'writing', TZ: 'UTC' };

/** A phone's width, and taller than the page, so that no control is measured half under the header or the dock. */
export const LONG_PHONE = { width: 360, height: 9000 };

export const unique = (words: string) => `${words} ${randomUUID().slice(0, 8)}`;

export const photo = async (name = 'IMG_01.JPG') => ({
  name,
  mimeType: 'image/jpeg',
  buffer: await sharp({ create: { width: 600, height: 400, channels: 3, background: '#0f5f5a' } })
    .jpeg()
    .toBuffer(),
});

export const pdf = (name = 'notice.pdf') => ({
  name,
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.7\n%%EOF\n'),
});

export function addItem(
  site: Site,
  kind: string,
  fields: Record<string, string | { name: string; buffer: Buffer }> = {},
) {
  const form = new FormData();
  const all = { title: unique('Title'), author: 'Asha', content: 'Words', description: 'Words', ...fields };
  for (const [name, value] of Object.entries<(typeof fields)[string]>(all)) {
    form.append(
      name,
      typeof value === 'string' ? value : new File([new Uint8Array(value.buffer)], value.name),
    );
  }
  return site.api(`/api/${kind}`, form);
}

export async function openAsOwner(page: Page, site: Site, path: string) {
  await logIn(page, site);
  await open(page, path);
}

export const button = (page: Pick<Page, 'getByRole'>, name: string) =>
  page.getByRole('button', { name, exact: true });
export const card = (page: Page, title: string) => page.getByRole('article').filter({ hasText: title });

export async function fillIn(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values))
    await page.getByLabel(label, { exact: true }).fill(value);
}

export async function signIn(page: Page, submit = 'Login', username = 'admin', password = PASSWORD) {
  await fillIn(page, { Username: username, Password: password });
  await button(page, submit).click();
}

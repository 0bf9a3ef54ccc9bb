import { MENU_ID } from '@parkota/contract/release';
import { englishPathOf } from '@parkota/contract/shell';
import type { JobSource } from '../render/messages';
import type { Edition } from '../site/edition';

/** Whether the page for an address that leads nowhere is to be Hindi. */
export const isLostInHindi = ({ translations }: Edition, url: string): boolean =>
  englishPathOf(url) !== undefined && translations.has(MENU_ID);

/** What a Hindi page's loader reads. */
export function inHindi({ hindi }: Edition, source: JobSource): JobSource {
  const { lists, documents } = hindi();
  const read: JobSource['read'] = (path) =>
    source.read(/[?&]language=/.test(path) ? path : `${path}${path.includes('?') ? '&' : '?'}language=hi`);
  return { lists, documents, read };
}

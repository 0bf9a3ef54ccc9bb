import { PREVIEW_HOURS } from '@parkota/contract/shell';

const NAME = 'parkota_preview';
const PATTERN = new RegExp(`(?:^|; *)${NAME}=([\\w-]+)`);
const LIFE_SECONDS = PREVIEW_HOURS * 3600;

export function previewKeyOf(cookies: string | undefined): string | undefined {
  return cookies && PATTERN.exec(cookies)?.[1];
}

/** Without a key, it ends the preview. */
export function previewCookie(siteUrl: string, key?: string): string {
  const secure = siteUrl.startsWith('https:') ? '; Secure' : '';
  return `${NAME}=${key ?? ''}; Path=/; Max-Age=${key ? LIFE_SECONDS : 0}; HttpOnly; SameSite=Lax${secure}`;
}

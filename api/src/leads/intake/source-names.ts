import type { Utm } from '@parkota/api-contract';
import { GOOGLE_CLICK } from '@parkota/api-contract/rules/chat-code';

const site = (domains: string): string => `([a-z0-9-]+\\.)*(${domains.replaceAll('.', '\\.')})`;
const app = (packages: string): string => packages.replaceAll('.', '\\.');
const COUNTRY = '(com|[a-z]{2}|com?.[a-z]{2})';

/**
 * Each place's one name, and its other spellings: as a campaign's tag, a linking site or an Android app. The first
 * match decides. JavaScript and Postgres both read these patterns.
 */
export const SOURCE_ALIASES: [name: string, pattern: string][] = Object.entries({
  'google-ads': [
    'google[ _-]?(ads?|adwords|cpc)|adwords|gads',
    site('googleadservices.com|googlesyndication.com|doubleclick.net|syndicatedsearch.goog'),
  ],
  gmail: [app('mail.google.com|com.google.android.gm')],
  gemini: [app('gemini.google.com')],
  google: [app(`(www.|m.|search.)?google.${COUNTRY}|com.google.android.googlequicksearchbox`)],
  youtube: ['yt', site('youtube.com|youtu.be'), app('com.google.android.youtube')],
  facebook: [
    'fb|(fb|facebook)[ _-]?ads?',
    site('facebook.com|fb.com|fb.me|messenger.com'),
    app('com.facebook.[a-z]+'),
  ],
  instagram: ['ig|insta|(ig|instagram)[ _-]?ads?', site('instagram.com|ig.me'), app('com.instagram.[a-z]+')],
  linkedin: ['linked[ _-]in', site('linkedin.com|lnkd.in'), app('com.linkedin.android')],
  whatsapp: ['wa|whats[ _-]app', site('whatsapp.com|wa.me|wl.co'), app('com.whatsapp(.w4b)?')],
  telegram: [site('t.me|telegram.org|telegram.me'), app('org.telegram.[a-z.]+')],
  x: ['twitter', site('t.co|x.com|twitter.com'), app('com.twitter.android')],
  reddit: [site('reddit.com'), app('com.reddit.frontpage')],
  quora: [site('quora.com'), app('com.quora.android')],
  bing: [site('bing.com')],
  yahoo: [site(`search.yahoo.${COUNTRY}`), app('(www.|in.)?yahoo.com')],
  duckduckgo: [site('duckduckgo.com')],
  chatgpt: [site('chatgpt.com|chat.openai.com'), app('com.openai.chatgpt')],
  perplexity: [site('perplexity.ai')],
  indiamart: ['india[ _-]mart', site('indiamart.com')],
  justdial: ['just[ _-]dial', site('justdial.com')],
  sulekha: [site('sulekha.com')],
}).map(([name, patterns]) => [name, `^(${patterns.join('|')})$`]);

const ALIASES = SOURCE_ALIASES.map(([name, pattern]) => ({ name, pattern: new RegExp(pattern) }));

/** An unknown name stays as it is, in lower case. */
export function sourceName(given: string): string {
  const words = Array.from(given.trim().toLowerCase()).slice(0, 200).join('');
  return ALIASES.find(({ pattern }) => pattern.test(words))?.name ?? words;
}

interface WayIn {
  utm: Utm;
  referrer: string | null;
  landingPage?: string | null;
  /** A program may send the click id as a field of its own. */
  extra?: Record<string, string>;
}

function isGoogleClick({ landingPage, extra = {} }: WayIn): boolean {
  return GOOGLE_CLICK.test(landingPage ?? '') || Boolean(extra.gclid || extra.gbraid || extra.wbraid);
}

/** Where a visit came from. Google's click id decides, then the campaign's source, then the site that linked here. */
export function sourceOf(way: WayIn): string {
  if (isGoogleClick(way)) return 'google-ads';
  const linkedFrom = way.referrer && URL.parse(way.referrer)?.hostname.replace(/^www\./, '');
  return sourceName(way.utm.source?.trim() || linkedFrom || 'direct');
}

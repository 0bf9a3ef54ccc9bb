const LINK = /https?:\/\/(?:www\.)?|www\.|\[url[=\]]/gi;
const MOST_LINKS = 4;

/**
 * Why an enquiry looks like spam, or null. Only its content counts: a whole class may register from one address
 * within a minute. A few links are allowed because a buyer may list the sites to be tested.
 */
export function spamReason(trap: string | undefined, texts: (string | undefined)[]): string | null {
  if (trap) return 'The hidden field was filled in';
  const links = texts.join(' ').match(LINK)?.length ?? 0;
  return links > MOST_LINKS ? `It holds ${links} links` : null;
}

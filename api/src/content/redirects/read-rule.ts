import type { NewRedirect } from '@parkota/api-contract';

/** A line of a list, in the terms of the program that saved it. */
export interface Rule {
  from: string;
  to: string;
  /** How its old address is compared, such as "exact", "start" or "regex". Redirection writes 1 for the last. */
  matching?: string;
  status?: string;
  /** What the old site answered with, such as 301 or "temp". */
  code?: string;
}

const NOT_PLAIN = 'Only an address, or one that ends in /*, can be redirected here, and no other pattern.';

/** The regular expressions that are only an address, or all that is below one. */
function fromPattern(pattern: string): string | undefined {
  const plain = pattern
    .replace(/^\^|\$$/g, '')
    .replaceAll('\\/', '/')
    .replace(/\/\??(\(\.[*+]\)|\.[*+])$|\(\/\.\*\)\?$/, '/\0')
    .replace(/\/\?$/, '');
  return /[[\](){}|?*+^$]|\\\w/.test(plain) ? undefined : plain.replaceAll('\\', '').replace('\0', '*');
}

/** Under headings a cell is known to be an address, and some plugins leave out its first slash. */
function whole(address: string, isCell: boolean): string {
  if (/^www\./i.test(address) || /^[\w.-]+\.[a-z]{2,}\//i.test(address)) return `https://${address}`;
  return isCell && /^[^\s/][^\s:]*$/.test(address) ? `/${address}` : address;
}

export const isTemporary = ({ code = '' }: Rule): boolean => /^(30[237]|temp|seeother)$/i.test(code);

export function readRule(rule: Rule, isCell: boolean): NewRedirect | { refusal: string } {
  const [matching, status] = [rule.matching?.toLowerCase() ?? '', rule.status ?? ''];
  if (/^(disabled|inactive|trashed|no|false|0)$/i.test(status))
    return { refusal: 'The list has it switched off.' };
  if (/^([45]\d\d|gone)$/i.test(rule.code ?? ''))
    return { refusal: `It is no redirect: the old site answered ${rule.code} here.` };
  if (!rule.to) return { refusal: 'It has no new address.' };
  if (/^(contains|end)$/.test(matching)) return { refusal: NOT_PLAIN };
  const isPattern = /^(1|true|yes|regex)$/.test(matching) || /^\^|\$$|\.[*+]\)?$/.test(rule.from);
  const typed = matching === 'start' ? rule.from.replace(/\/?$/, '/*') : rule.from;
  const from = isPattern ? fromPattern(typed) : typed;
  const to = rule.to.replace(/\/?(\$1|:splat)\/?$/, '/*');
  if (from === undefined || /\$\d/.test(to)) return { refusal: NOT_PLAIN };
  return { from: whole(from, isCell || isPattern), to: whole(to, isCell) };
}

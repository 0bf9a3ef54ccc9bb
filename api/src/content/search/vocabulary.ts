// Both lists hold terms as `search_terms` makes them: in lower case, and without a plural's s.

/** Left out of a search that has other words. */
export const SMALL_WORDS = new Set(
  'a an and are best can do for how i in is me my near of on the to what with और का की के को क्या कैसे में से है हैं'.split(
    ' ',
  ),
);

/** The trade's short names, and the words that a page would have in their place. */
export const SYNONYMS = new Map([
  ['vapt', ['penetration test', 'vulnerability assessment']],
  ['pentest', ['penetration test']],
  ['pentesting', ['penetration test']],
  ['ceh', ['ethical hacking']],
  ['dfir', ['forensic', 'incident response']],
  ['ism', ['iso 27001']],
  ['infosec', ['information security', 'cybersecurity']],
  ['cybersecurity', ['cyber security']],
  ['redteam', ['red team']],
]);

// These lists hold terms as `search_terms` makes them: in lower case, and without a plural's s.

/** Left out of a search that has other words. */
export const SMALL_WORDS = new Set(
  'a an and are best can do for how i in india is jaipur me my near of on the to what with और का की के को क्या कैसे में से है हैं जयपुर'.split(
    ' ',
  ),
);

/** What people add as they shop. Left out of a search that finds nothing with them. */
export const SHOPPING_WORDS = new Set(
  'cost price charge fee online offline institute academy company provider consultant class course training certification service top good'.split(
    ' ',
  ),
);

/** The trade's short names and its Hindi, and the words that a page would have in their place. */
export const SYNONYMS = new Map([
  ['vapt', ['penetration test', 'vulnerability assessment']],
  ['pen', ['penetration']],
  ['pcidss', ['pci dss']],
  ['pentest', ['penetration test']],
  ['pentesting', ['penetration test']],
  ['ceh', ['ethical hacking']],
  ['dfir', ['forensic', 'incident response']],
  ['ism', ['iso 27001']],
  ['infosec', ['information security', 'cybersecurity']],
  ['cybersecurity', ['cyber security']],
  ['redteam', ['red team']],
  ['एथिकल', ['ethical']],
  ['हैकिंग', ['hacking']],
  ['साइबर', ['cyber', 'cybersecurity']],
  ['सुरक्षा', ['security', 'cybersecurity']],
  ['सिक्योरिटी', ['security', 'cybersecurity']],
  ['नेटवर्क', ['network']],
  ['फोरेंसिक', ['forensic']],
  ['कोर्स', ['course', 'diploma']],
  ['डिप्लोमा', ['diploma']],
  ['ट्रेनिंग', ['training']],
  ['इंटर्नशिप', ['internship']],
  ['फीस', ['fee']],
  ['संपर्क', ['contact']],
]);

// These lists hold words as `wordsOf` makes them: in lower case, and without a nukta.

const setOf = (...lines: string[]): Set<string> => new Set(lines.flatMap((line) => line.split(' ')));

/** Left out of a search that has other words: English, Hindi in English letters, and Hindi. */
export const SMALL_WORDS = setOf(
  'a am an and any are at be by can could did do does for from get got has have how i if in into is me much my of on',
  'or our please should that the there this to us want was we what when where which who why will with would you your',
  'aap aapka aapke aapki aur bane banu banna bare bata batao bataye chahiye h hai hain he ho hoga hogi hota hoti hu hum ka kab kaha',
  'kahan kaise kar kare karen karna karu kaun ke kese ki kitna kitne kitni ko koi kon konsa kya lagega lagegi liye mai main mein',
  'mera mere meri milega milegi milta milti mujhe par sakta sakte se wala wali ya ye',
  'आप और कब कर करना करें कहां का कि कितना कितनी कितने की के कैसे को कोई कौन क्या चाहिए पर बनें बारे मिलेगा मिलेगी मुझे में मेरा मेरी मेरे मैं',
  'आपका आपकी आपके यह या लगेगा लगेगी लिए सकता सकते से हूं है हैं हो होगा होगी होता होती',
);

/** What people add as they shop. A page need not have them, and one that does ranks a little higher. */
const SHOPPING_WORDS = setOf(
  'about academy admission after basic become best centre center certificate certification charge class classes',
  'classroom coaching college company consultant cost course detail download duration eligibility fee full good',
  'india info institute jaipur job learn learning near new next offline online pdf placement price program provider',
  'rajasthan salary scope service start student study syllabus top training upcoming',
  'baad naukri naya nayi seekhe seekhna shuru sikhe sikhna',
  'कोर्स क्लास जयपुर ट्रेनिंग नौकरी फीस बाद शुरू सीखना सीखें',
);

const MEANINGS: [typed: string, meant: string][] = [
  // The trade's short names.
  ['vapt', 'penetration test, vulnerability assessment'],
  ['pen', 'penetration'],
  ['pentest pentesting pentester oscp', 'penetration test'],
  ['ceh', 'ethical hacking'],
  ['ctf', 'capture the flag'],
  ['ccna', 'networking, routing'],
  ['dfir', 'forensics, incident response'],
  ['isms', 'iso 27001'],
  ['mdr', 'managed detection'],
  ['infosec', 'information security, cybersecurity'],
  ['blueteam', 'soc'],
  ['bugbounty', 'web application security, penetration test'],
  ['virus', 'malware'],
  // Plain words that a page says otherwise.
  ['security', 'cybersecurity'],
  ['course class classes', 'diploma, training'],
  ['cost price charge paisa paise फीस शुल्क', 'fee, courses'],
  ['emi kist किस्त', 'instalment'],
  ['syllabus सिलेबस', 'curriculum, course'],
  ['address location office pata पता', 'contact, address'],
  ['mobile helpline', 'phone'],
  ['stipend', 'internship'],
  ['timing', 'business hours'],
  ['website', 'web'],
  ['photo pic', 'picture, gallery'],
  ['employee company', 'corporate, staff'],
  ['fee batch', 'courses'],
  ['1', 'one, a year'],
  ['3', 'three'],
  ['6', 'six'],
  ['12', 'twelve'],
  ['one ek एक', '1, a year'],
  ['three teen तीन', '3, three'],
  ['six छह', '6, six'],
  // Hindi that does not sound like its English.
  ['mahina mahine महीना महीने', 'month'],
  ['saal साल', 'year'],
  ['wapas wapis vapas वापस वापसी', 'refund, recovery'],
  ['naukri नौकरी', 'job'],
  ['suraksha सुरक्षा सिक्योरिटी', 'security, cybersecurity'],
  ['sampark संपर्क', 'contact'],
  ['dhokha thagi ठगी धोखाधडी', 'fraud, scam'],
  ['bache bachav bachao बचाव बचें', 'awareness, protect'],
  ['कोर्स', 'course, diploma'],
  ['साइबर', 'cyber, cybersecurity'],
  ['वेब', 'web'],
  ['डेटा डाटा', 'data'],
  ['रेड', 'red'],
  ['टीम', 'team'],
  ['डेमो', 'demo'],
  ['बैच', 'batch, courses'],
];

/** The words or phrases that a page would have in a typed word's place. */
const SYNONYMS = new Map(
  MEANINGS.flatMap(([typed, meant]) =>
    typed.split(' ').map((word) => [word, meant.split(', ').map((phrase) => phrase.split(' '))] as const),
  ),
);

const singular = (word: string): string => word.replace(/s$/, '');

export const synonymsOf = (word: string): string[][] =>
  SYNONYMS.get(word) ?? SYNONYMS.get(singular(word)) ?? [];

export const isShopping = (word: string): boolean =>
  SHOPPING_WORDS.has(word) || SHOPPING_WORDS.has(singular(word));

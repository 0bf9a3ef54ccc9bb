// The words by which a person stops offers, or asks for them again.

export const LONGEST_WISH = 100;

const setOf = (words: string): Set<string> => new Set(words.normalize('NFKC').split(/\s+/));

const PADDING =
  setOf(`please pls plz kindly sir madam mam ji all any the this these it your me mujhe ye yeh sab
  now again anymore sending thanks कृपया प्लीज प्लीज़ जी सर मुझे ये यह सब सभी अब भेजना bhejna`);
/** What is to stop, or to start. */
const OFFERS = setOf(`message messages msg msgs messaging offer offers promotion promotions marketing
  मैसेज मेसेज संदेश सन्देश ऑफर ऑफ़र`);

const DO =
  '(?: (?:kar|kr|kar ?do|karo|kro|kare|karen|karein|kar de|kijiye|करो|करें|करे|कर दो|कर दें|कर दीजिए|कीजिए|कीजिये))?';
const SEND = '(?:bhejo|bheje|bhejen|bhejein|bhejiye|भेजो|भेजें|भेजे|भेजिए|भेजिये)';
const STOP = new RegExp(
  `^(?:(?:stop(?: stop)*|stopall|unsubscribe|opt ?out|bandh?|स्टॉप|स्टाप|स्टोप|बंद|बन्द|अनसब्सक्राइब)${DO}|(?:mat|मत|न|ना) ${SEND}|roko|रोको|रोकें|रोके|रोकिए|रोकिये|रोक दो)$`,
);
/** By themselves these may answer any question, so they must name the offers. */
const REFUSAL =
  /^(?:(?:mat|मत|न|ना) (?:karo|करो|करें)|nahin? chahiye|नहीं चाहिए|(?:don t|dont|do not)(?: send| want)?|no more)$/;
const START = new RegExp(`^(?:start|unstop|subscribe|shuru|स्टार्ट|शुरू|शुरु|चालू)${DO}$`);

/**
 * True for a stop and false for a start. Only a message that says nothing else is either: "Which bus stop?" is not, nor
 * "Offer band?", which asks whether it has ended. "Please start" may be said of a class, so a start is one word or names the offers.
 */
export function wishIn(text: string): boolean | undefined {
  if (text.length > LONGEST_WISH) return undefined;
  const words: string[] =
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  const said = words.filter((word) => !PADDING.has(word) && !OFFERS.has(word)).join(' ');
  const namesOffers = words.some((word) => OFFERS.has(word));
  if (text.includes('?')) return ['stop', 'unsubscribe'].includes(said) || undefined;
  if (STOP.test(said) || (namesOffers && REFUSAL.test(said))) return true;
  return START.test(said) && (namesOffers || words.length === 1) ? false : undefined;
}

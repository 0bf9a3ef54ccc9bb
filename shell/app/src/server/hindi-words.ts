import type { Section, Site } from '@parkota/contract';
import { translateWords } from '@parkota/kit';
import { words as kitWords } from '@parkota/kit/hindi';
import { FALLBACK_WORDS, LAYOUT_WORDS } from '../words';

const shellWords = [
  translateWords(LAYOUT_WORDS, {
    skip: 'सीधे पेज की जानकारी पर जाएँ',
    contactDetails: 'संपर्क की जानकारी',
    email: '{email} पर ईमेल करें',
    menu: 'मेन्यू',
    mainMenu: 'मुख्य मेन्यू',
    searchSite: 'साइट पर खोजें',
    map: 'मैप',
    review: 'रिव्यू लिखें',
    comingSoon: 'जल्द आ रहा है',
    talk: 'हमसे बात करें',
    chat: 'WhatsApp पर बात करें',
    namedChat: '{chat}, WhatsApp पर',
    sent: 'आपका संदेश हमें मिल गया है!',
    goBack: 'पिछले पेज पर जाएँ। आपका फ़ॉर्म वैसा ही भरा मिलेगा।',
    unsent: 'आपका संदेश शायद हम तक नहीं पहुँचा।',
    tooLong: 'आपका संदेश बहुत लंबा है, इसलिए नहीं गया।',
    loading: 'पेज खुल रहा है',
    offline: 'लगता है इंटरनेट बंद है, इसलिए वह पेज नहीं खुला।',
    tryAgain: 'फिर कोशिश करें',
    dismiss: 'बंद करें',
  }),
  translateWords(FALLBACK_WORDS, {
    missingEyebrow: 'एरर 404',
    missing: 'यह पेज नहीं मिला',
    missingLede: 'हो सकता है पता गलत लिखा गया हो, या पेज की जगह बदल गई हो।',
    missingDescription: 'इस पते पर कोई पेज नहीं है।',
    home: 'होम पेज पर जाएँ',
    search: 'खोजें',
    index: 'क्या आप इनमें से कुछ ढूँढ रहे थे?',
    faultEyebrow: 'गड़बड़ी हमारी तरफ़ से है',
    fault: 'यह पेज अभी नहीं खुल पा रहा',
    faultLede: 'बाकी साइट और हमारे फ़ोन चालू हैं। थोड़ी देर में फिर कोशिश करें, या सीधे हमसे पूछें।',
    faultDescription: 'थोड़ी देर में फिर कोशिश करें।',
    call: '{phone} पर फ़ोन करें',
    ask: 'WhatsApp पर पूछें',
  }),
];

/** Hindi travels in the data of a Hindi page, so no script carries it to those who read English. */
export async function withWords(site: Site, section: Section): Promise<Site> {
  if (!site.language) return site;
  const own = (await section.words?.hi())?.words ?? [];
  const tables = [...shellWords, ...kitWords, ...own].map(({ name, words }) => [name, words]);
  return { ...site, words: Object.fromEntries(tables) };
}

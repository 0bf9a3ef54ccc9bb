import { EMAIL_MESSAGE } from '@parkota/api-contract/rules/enquiry';
import { PHONE_MESSAGE } from '@parkota/api-contract/rules/phone';

const ENGLISH = {
  optional: '(optional)',
  required: 'is required',
  email: EMAIL_MESSAGE,
  phone: PHONE_MESSAGE,
  sending: 'Sending...',
  /** Stored with each enquiry. Change it whenever the next two change, and keep the old ones in docs/developer/enquiries.md. */
  noticeVersion: '2026-12',
  offers: 'Tell me about future courses and offers',
  notice: 'We use these details to answer you, and you can ask us to erase them.',
  policy: 'Privacy policy',
  /** In place of the API's reasons, which are in English. */
  refused: '',
};

export type FormWords = typeof ENGLISH;

const HINDI: FormWords = {
  optional: '(वैकल्पिक)',
  required: '– यह भरना ज़रूरी है',
  email: 'सही ईमेल पता लिखें',
  phone: '10 अंकों का सही फ़ोन नंबर लिखें',
  sending: 'भेजा जा रहा है...',
  noticeVersion: '2026-12-hi',
  offers: 'मुझे आने वाले कोर्स और ऑफ़र के बारे में बताएँ',
  notice: 'हम इस जानकारी का उपयोग आपको जवाब देने के लिए करते हैं। आप हमसे इसे मिटाने को कह सकते हैं।',
  policy: 'गोपनीयता नीति',
  refused: 'इसे जाँचें: यह सही नहीं है, या बहुत लंबा है',
};

/** What every form says, whatever its fields. */
export function formWords(lang?: 'en' | 'hi'): FormWords {
  return lang === 'hi' ? HINDI : ENGLISH;
}

import { CONTACT_MESSAGE, EMAIL_MESSAGE } from '@parkota/api-contract/rules/enquiry';
import { ADVERTISERS_NOTICE, COVERS_ADVERTISERS, FIRST_NOTICE } from '@parkota/api-contract/rules/notice';
import { PHONE_MESSAGE } from '@parkota/api-contract/rules/phone';
import type { Site } from '@parkota/contract';

const ENGLISH = {
  optional: '(optional)',
  required: 'is required',
  email: EMAIL_MESSAGE,
  phone: PHONE_MESSAGE,
  contact: CONTACT_MESSAGE,
  sending: 'Sending...',
  ...FIRST_NOTICE,
  notice: `${FIRST_NOTICE.notice} ${ADVERTISERS_NOTICE}`,
  noticeVersion: FIRST_NOTICE.noticeVersion + COVERS_ADVERTISERS,
  /** In place of the API's reasons, which are in English. */
  refused: '',
};

export type FormWords = typeof ENGLISH;

const HINDI: FormWords = {
  optional: '(वैकल्पिक)',
  required: '– यह भरना ज़रूरी है',
  email: 'सही ईमेल पता लिखें',
  phone: '10 अंकों का सही फ़ोन नंबर लिखें',
  contact: 'ईमेल पता या फ़ोन नंबर लिखें',
  sending: 'भेजा जा रहा है...',
  noticeVersion: '2026-12-hi',
  offers: 'मुझे आने वाले कोर्स और ऑफ़र के बारे में बताएँ',
  notice: 'हम इस जानकारी का उपयोग आपको जवाब देने के लिए करते हैं। आप हमसे इसे मिटाने को कह सकते हैं।',
  policy: 'गोपनीयता नीति',
  refused: 'इसे जाँचें: यह सही नहीं है, या बहुत लंबा है',
};

const HINDI_ON_ADVERTISERS = 'बॉक्स चुनने पर हम Google या Meta को बता सकते हैं कि आप उनके विज्ञापन से जुड़े।';

/** What every form says, whatever its fields. The owner's notice replaces the English one. */
export function formWords(lang?: 'en' | 'hi', ownersNotice?: Site['formNotice']): FormWords {
  const english = { ...ENGLISH, ...ownersNotice };
  if (lang !== 'hi') return english;
  if (!english.noticeVersion.endsWith(COVERS_ADVERTISERS)) return HINDI;
  const notice = `${HINDI.notice} ${HINDI_ON_ADVERTISERS}`;
  return { ...HINDI, notice, noticeVersion: HINDI.noticeVersion + COVERS_ADVERTISERS };
}

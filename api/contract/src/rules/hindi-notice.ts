/** The notice on Hindi pages, until the owner writes their own. Enquiries name it by its version, so it never changes. */
export const FIRST_HINDI_NOTICE = {
  notice: 'हम इस जानकारी का उपयोग आपको जवाब देने के लिए करते हैं। आप हमसे इसे मिटाने को कह सकते हैं।',
  advertisers: 'बॉक्स चुनने पर हम Google या Meta को बता सकते हैं कि आप उनके विज्ञापन से जुड़े।',
  policy: 'गोपनीयता नीति',
  offers: 'मुझे आने वाले कोर्स और ऑफ़र के बारे में बताएँ',
};

export const FIRST_HINDI_VERSION = '2026-12-hi';

import type { WordTable } from '@parkota/contract';
import { translateWords } from '../words/words';
import { FORM_WORDS, USUAL } from './form-words';
import { HINDI_LABELS } from './hindi-labels';

export const FORM_HINDI: WordTable[] = [
  translateWords(FORM_WORDS, {
    optional: '(ज़रूरी नहीं)',
    required: 'भरना ज़रूरी है',
    email: 'सही ईमेल पता लिखें',
    phone: '10 अंकों का सही फ़ोन नंबर लिखें',
    contact: 'ईमेल पता या फ़ोन नंबर लिखें',
    sending: 'भेजा जा रहा है...',
    trap: 'इसे खाली छोड़ें',
    dismiss: 'बंद करें',
    refused: 'इसे जाँचें: यह सही नहीं लग रहा',
    tooLong: 'यह बहुत लंबा है। ज़्यादा से ज़्यादा {most} अक्षर लिखें',
    tooLarge: 'आपका संदेश बहुत लंबा है, इसलिए नहीं गया। इसे छोटा करके फिर भेजें।',
    tooMany: 'आपके नेटवर्क से अभी बहुत सारे फ़ॉर्म आए हैं, इसलिए यह नहीं गया। दस मिनट बाद फिर भेजें, या हमें फ़ोन करें।',
  }),
  {
    name: USUAL,
    words: {
      ...HINDI_LABELS,
      choose: 'एक चुनें',
      missing: 'कृपया इसका जवाब दें',
      submit: 'भेजें',
      success: 'धन्यवाद! आपकी जानकारी हमें मिल गई है।',
      failure: 'आपकी जानकारी हम तक नहीं पहुँची। थोड़ी देर में फिर कोशिश करें, या हमें फ़ोन करें।',
      network: 'आपकी जानकारी हम तक नहीं पहुँची। अपना इंटरनेट जाँचें और फिर कोशिश करें।',
      incomplete: 'कृपया सारी ज़रूरी जानकारी भरें।',
    },
  },
];

import { translateForms, translateWords } from '@parkota/kit';
import { ASK_WORDS } from './ask/words';

export const words = [
  translateForms({ Topic: 'विषय', 'Thank you. We will call you back.': 'धन्यवाद। हम आपको फ़ोन करेंगे।' }),
  translateWords(ASK_WORDS, {
    title: 'हमसे पूछिए',
    lede: 'अपना नंबर दीजिए, हम आपको फ़ोन करेंगे।',
  }),
];

import { translateWords } from '@parkota/kit';
import { ASK_WORDS } from './ask/words';

export const words = [
  translateWords(ASK_WORDS, {
    title: 'हमसे पूछिए',
    lede: 'अपना नंबर दीजिए, हम आपको फ़ोन करेंगे।',
  }),
];

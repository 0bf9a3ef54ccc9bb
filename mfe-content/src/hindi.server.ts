import { translateWords } from '@parkota/kit';
import { POST_WORDS } from './blog/words';
import { BULLETIN_WORDS, CAROUSEL_WORDS } from './bulletins/words';
import { ARTICLE_WORDS, LIST_WORDS } from './items/words';
import { SEARCH_HINDI } from './search/hindi.server';

export const words = [
  ...SEARCH_HINDI,
  translateWords(POST_WORDS, {
    missing: 'यह पोस्ट नहीं मिली।',
    missingTitle: 'यह पोस्ट नहीं मिली',
    tags: 'टैग',
  }),
  translateWords(BULLETIN_WORDS, {
    missing: 'यह बुलेटिन नहीं मिला।',
    missingTitle: 'यह बुलेटिन नहीं मिला',
  }),
  translateWords(CAROUSEL_WORDS, {
    name: 'चर्चा के विषय',
    role: 'कैरसेल',
    slide: 'स्लाइड',
    position: '{count} में से {number}',
    previous: 'पिछला विषय',
    next: 'अगला विषय',
    goTo: 'विषय {number} पर जाएँ',
    play: 'चलाएँ',
    pause: 'रोकें',
  }),
  translateWords(ARTICLE_WORDS, {
    byline: 'लेखक: {author} ·',
    gone: 'हो सकता है इसे हटा दिया गया हो, या पता गलत लिखा गया हो।',
    failed: 'यह अभी नहीं खुल पा रहा। थोड़ी देर में फिर कोशिश करें।',
  }),
  translateWords(LIST_WORDS, {
    search: 'खोजें',
    loading: 'लोड हो रहा है...',
    retry: 'फिर कोशिश करें',
    showAll: 'सब दिखाएँ',
    noPage: 'ऐसा कोई पेज नहीं है।',
    noneTagged: '“{tag}” टैग वाली कोई पोस्ट नहीं है।',
    oneTagged: '“{tag}” टैग वाली 1 पोस्ट है।',
    tagged: '“{tag}” टैग वाली {total} पोस्ट हैं।',
    noMatch: '“{q}” के लिए कुछ नहीं मिला।',
    oneMatch: '“{q}” के लिए 1 नतीजा मिला।',
    matches: '“{q}” के लिए {total} नतीजे मिले।',
    manyMatches: '“{q}” के लिए {total} या ज़्यादा नतीजे मिले।',
    pages: 'पेज',
    previous: 'पिछला',
    next: 'अगला',
    position: 'पेज {page} (कुल {pageCount})',
    title: '{name}, पेज {page}',
  }),
];

import { translateForms, translateWords } from '@parkota/kit';
import { MAP_WORDS } from './company/words';
import { EVENT_WORDS } from './events/words';
import { SLIDESHOW_WORDS, SCENE_WORDS } from './gallery/words';
import { INTERNSHIP_WORDS } from './internship/words';

export const words = [
  translateForms({ Subject: 'विषय' }),
  translateWords(MAP_WORDS, {
    alt: 'भारत का नक्शा, जिसमें {town} पर निशान है',
    credit: 'और Victor Cazanave का नक्शा, सरल रूप में।',
  }),
  translateWords(EVENT_WORDS, {
    missing: 'यह पेज नहीं मिला',
    full: 'सभी सीटें भर चुकी हैं, इसलिए आप वेटिंग लिस्ट में आएँगे।',
  }),
  translateWords(SLIDESHOW_WORDS, {
    name: 'स्लाइड शो',
    role: 'कैरसेल',
    previous: 'पिछली तस्वीर',
    next: 'अगली तस्वीर',
    play: 'स्लाइड शो चलाएँ',
    pause: 'स्लाइड शो रोकें',
    choose: 'तस्वीर चुनें',
    picture: 'तस्वीर {number}: {caption}',
  }),
  translateWords(SCENE_WORDS, {
    dusk: 'चित्र: सूरज ढलते समय गुलाबी पत्थर की इमारत, जिसकी खिड़कियों में रोशनी है',
    lab: 'चित्र: धूप से भरी ऊँची मेहराबों के नीचे कंप्यूटर पर बैठे स्टूडेंट',
    flag: 'चित्र: स्कोरबोर्ड और घड़ी के नीचे लैपटॉप पर बैठी टीमें',
    operations: 'चित्र: चार्ट और रडार की दीवार के सामने बैठे एनालिस्ट',
    forensics: 'चित्र: खुली हार्ड ड्राइव, और उसकी कॉपी बनाता लैपटॉप',
    'table-top': 'चित्र: मेज़ पर रखे प्लान के चारों ओर छह लोग, ऊपर से देखने पर',
    racks: 'चित्र: रंगीन तारों वाले तीन सर्वर रैक',
    awareness: 'चित्र: मछली के काँटे में फँसी चिट्ठी लोगों को दिखाते वक्ता',
    certificates: 'चित्र: गेंदे की मालाओं के नीचे सर्टिफ़िकेट दिखाते स्टूडेंट',
  }),
  translateWords(INTERNSHIP_WORDS, {
    skills: 'हुनर',
  }),
];

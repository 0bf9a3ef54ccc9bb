import { translateWords } from '@parkota/kit';
import { RESULT_LABELS, SEARCH_WORDS } from './words';

export const SEARCH_HINDI = [
  translateWords(SEARCH_WORDS, {
    results: 'नतीजे',
    found: '“{q}” के नतीजे।',
    corrected: '“{q}” के नतीजे दिखा रहे हैं।',
    partial: '“{q}” के सारे शब्द किसी पेज पर नहीं मिले। कुछ शब्द इन पेजों पर हैं। आप नीचे हमसे पूछ भी सकते हैं।',
    none: '“{q}” के लिए कुछ नहीं मिला। कम शब्दों से खोजें, या नीचे हमसे पूछें।',
    noneYet: '“{q}” के लिए अभी कुछ नहीं मिला। साइट अभी-अभी बदली है: थोड़ी देर में फिर खोजें, या नीचे हमसे पूछें।',
    failed: 'खोज अभी काम नहीं कर रही है। थोड़ी देर में फिर कोशिश करें।',
  }),
  translateWords(RESULT_LABELS, {
    Page: 'पेज',
    Course: 'कोर्स',
    Service: 'सर्विस',
    'Training category': 'कॉर्पोरेट ट्रेनिंग',
    Policy: 'पॉलिसी',
    'Blog post': 'ब्लॉग',
    Bulletin: 'बुलेटिन',
    'Trending topic': 'चर्चा में',
    Event: 'इवेंट',
    Question: 'सवाल',
    Person: 'हमारी टीम',
  }),
];

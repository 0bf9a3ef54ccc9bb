import { translateForms, translateWords } from '@parkota/kit';
import { HUB_WORDS } from './hub/words';
import { SERVICE_WORDS } from './service/words';

export const words = [
  translateForms({ Company: 'कंपनी' }),
  translateWords(HUB_WORDS, {
    categories: 'सेवाओं की कैटेगरी',
  }),
  translateWords(SERVICE_WORDS, {
    about: '{title} के बारे में',
    day: 'दिन {first}',
    days: 'दिन {first} से {last}',
    dayScale: 'उदाहरण के लिए एक शेड्यूल, दिनों में।',
    week: 'हफ़्ता {first}',
    weeks: 'हफ़्ता {first} से {last}',
    weekScale: 'उदाहरण के लिए एक शेड्यूल, हफ़्तों में।',
    month: 'महीना {first}',
    months: 'महीना {first} से {last}',
    monthScale: 'उदाहरण के लिए एक शेड्यूल, महीनों में।',
  }),
];

import { translateForms, translateWords } from '@parkota/kit';
import { CATEGORY_WORDS } from './category/words';
import { CORPORATE_WORDS } from './corporate/words';
import { COURSE_WORDS } from './course/words';
import { HUB_WORDS } from './hub/words';
import { QUIZ_WORDS } from './quiz/words';

export const words = [
  translateForms({
    'Course Interest': 'कौन सा कोर्स चाहिए',
    'Select a Program': 'कोर्स चुनें',
    'Please select at least one course.': 'कम से कम एक कोर्स चुनें।',
  }),
  translateWords(CATEGORY_WORDS, {
    related: 'इससे जुड़ी ट्रेनिंग',
  }),
  translateWords(CORPORATE_WORDS, {
    close: 'बंद करें',
    regions: 'इलाके',
    highlights: 'खास बातें',
  }),
  translateWords(COURSE_WORDS, {
    title: '{title} कोर्स',
    diagram: 'पूरा कोर्स एक नज़र में',
  }),
  translateWords(HUB_WORDS, {
    chat: '{chat}: {title} के बारे में, WhatsApp पर',
  }),
  translateWords(QUIZ_WORDS, {
    position: 'सवाल {number} (कुल {count})',
    isTrue: 'सच',
    isFalse: 'झूठ',
    Correct: 'सही',
    Wrong: 'गलत',
    wasRight: 'सवाल {number} का जवाब सही है।',
    wasWrong: 'सवाल {number} का जवाब गलत है। सही जवाब है: {answer}',
    all: 'सारे सवाल',
  }),
];

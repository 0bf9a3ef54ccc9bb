import type { WordTable } from '@parkota/contract';
import { BATCH_WORDS, FIGURE_WORDS, QUOTE_WORDS } from '../content/words';
import { FORM_HINDI } from '../form/hindi.server';
import { PART_WORDS } from '../parts/words';
import { translateWords } from './words';

/** The Hindi of the kit's own fixed words. The shell gives it to every Hindi page. */
export const words: WordTable[] = [
  ...FORM_HINDI,
  translateWords(BATCH_WORDS, {
    book: 'सीट बुक करें',
    form: 'अपनी सीट बुक करें',
    name: '{course}, {day} का बैच',
  }),
  translateWords(FIGURE_WORDS, {
    students: 'स्टूडेंट ट्रेनिंग ले चुके',
    clients: 'कॉर्पोरेट क्लाइंट',
    placement: 'प्लेसमेंट दर',
    labs: 'लैब की सुविधा',
  }),
  translateWords(QUOTE_WORDS, {
    stars: '5 स्टार',
    watch: 'वीडियो देखें',
    watchOf: '{author} का वीडियो देखें',
    read: 'रिव्यू पढ़ें',
    readBy: '{author} का रिव्यू पढ़ें',
  }),
  translateWords(PART_WORDS, {
    sample: 'नमूना',
    close: 'बंद करें',
    unsaved: 'फ़ाइल सेव नहीं हुई?',
    browser: 'इसे अपने ब्राउज़र में खोलें',
  }),
];

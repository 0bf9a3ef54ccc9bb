import { defineWords } from '../words/words';

export const PART_WORDS = defineWords('parts', {
  sample: 'Sample',
  close: 'Close',
  unsaved: 'Nothing saved?',
  browser: 'Open it in your browser',
});

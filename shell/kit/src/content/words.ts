import { defineWords } from '../words/words';

export const BATCH_WORDS = defineWords('batches', {
  book: 'Book Now',
  form: 'Book your seat',
  name: '{course}, batch of {day}',
});

export const FIGURE_WORDS = defineWords('figures', {
  students: 'students trained',
  clients: 'corporate clients',
  placement: 'placement rate',
  labs: 'lab access',
});

export const QUOTE_WORDS = defineWords('quotes', {
  stars: '5 stars',
  watch: 'Watch the video',
  watchOf: 'Watch the video of {author}',
  read: 'Read the review',
  readBy: 'Read the review by {author}',
});

import { defineWords } from '@parkota/kit';

export const SLIDESHOW_WORDS = defineWords('slideshow', {
  name: 'Slideshow',
  role: 'carousel',
  previous: 'Previous picture',
  next: 'Next picture',
  play: 'Play slideshow',
  pause: 'Pause slideshow',
  choose: 'Choose a picture',
  picture: 'Picture {number}: {caption}',
});

export const SCENE_WORDS = defineWords('scenes', {
  dusk: 'A drawing of a pink sandstone building with lit windows, at sunset',
  lab: 'A drawing of students at terminals, under tall sunlit arches',
  flag: 'A drawing of teams at laptops, below a scoreboard and a clock',
  operations: 'A drawing of analysts facing a wall of charts and a radar',
  forensics: 'A drawing of an open hard drive, wired to a laptop that copies it',
  'table-top': 'A drawing of six people around a plan on a table, seen from above',
  racks: 'A drawing of three server racks with coloured cables',
  awareness: 'A drawing of a speaker showing a letter on a fishing hook to an audience',
  certificates: 'A drawing of students holding up certificates, under marigold garlands',
});

import type { ItemKind } from '@parkota/api-contract/rules/publishing';

/** What a kind of item is called, and where its pages are. */
export interface Place {
  noun: string;
  /** A line of help above its list in the admin. */
  about: string;
  /** Its public list. */
  home: string;
  login: string;
  /** `/new` and `/edit/{id}` are under it. */
  editor: string;
  /** Its list in the admin. */
  list: string;
  /** The label of the link to a new one. */
  add: string;
}

export const PLACES: Record<ItemKind, Place> = {
  posts: {
    noun: 'post',
    about: 'Articles that bring visitors from search. A draft stays private until you publish it.',
    home: '/blog',
    login: '/blog/login',
    editor: '/blog',
    list: '/admin/blog',
    add: 'Write a Blog',
  },
  bulletins: {
    noun: 'bulletin',
    about: 'Each is a PDF that visitors read on the Bulletin page.',
    home: '/bulletin',
    login: '/bulletin/login',
    editor: '/bulletin',
    list: '/admin/bulletins',
    add: 'Upload Bulletin',
  },
  'trending-topics': {
    noun: 'trending topic',
    about: 'These are the slides of the carousel on the Bulletin page.',
    home: '/bulletin',
    login: '/bulletin/login',
    editor: '/trending',
    list: '/admin/bulletins/topics',
    add: 'Upload Trending Topic',
  },
};

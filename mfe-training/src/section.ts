import type { Section } from '@parkota/contract';

export const section: Section = {
  routes: [{ path: '/syllabus/:file', resource: () => import('./course/pdf/syllabus.server') }],
  kinds: [
    { name: 'courses', define: () => import('./hub/kind.server'), page: () => import('./hub/courses-page') },
    {
      name: 'course',
      define: () => import('./course/kind.server'),
      page: () => import('./course/course-page'),
    },
    {
      name: 'explore',
      define: () => import('./explore/kind.server'),
      page: () => import('./explore/explore-page'),
    },
    {
      name: 'corporate',
      define: () => import('./corporate/kind.server'),
      page: () => import('./corporate/corporate-page'),
    },
    {
      name: 'category',
      define: () => import('./category/kind.server'),
      page: () => import('./category/category-page'),
    },
    {
      name: 'awareness',
      define: () => import('./awareness/kind.server'),
      page: () => import('./awareness/awareness-page'),
    },
    { name: 'quiz', define: () => import('./quiz/kind.server'), page: () => import('./quiz/quiz-page') },
    { name: 'training-form', define: () => import('./parts/forms.server') },
  ],
  words: { hi: () => import('./hindi.server') },
  navigation: [
    { group: 'programs', label: 'Courses', hi: 'सभी कोर्स', path: '/courses', order: 10 },
    {
      group: 'programs',
      label: 'Cyber Awareness',
      hi: 'साइबर जागरूकता',
      path: '/cybersecurity-awareness',
      order: 30,
    },
    { group: 'programs', label: 'Corporate Training', hi: 'कॉर्पोरेट ट्रेनिंग', path: '/cotraining', order: 40 },
  ],
};

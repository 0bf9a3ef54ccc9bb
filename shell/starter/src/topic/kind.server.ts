import { defineKind, list, pageFields, text, type DocumentOf } from '@parkota/contract/fields';

// The admin draws an editor from these. Once the owner has edited a topic, no deploy overwrites it.
const fields = {
  ...pageFields,
  points: list('Main points', text('Point'), { min: 1 }),
};

export type Topic = DocumentOf<typeof fields>;

export const kind = defineKind({
  label: 'Starter topic',
  plural: 'Starter topics',
  // The owner can give each of its texts Hindi.
  translated: true,
  fields,
  documents: [
    {
      slug: 'first',
      path: '/starter/first-topic',
      data: {
        title: 'A first topic',
        description: 'The owner can change these words in the admin, and add more topics.',
        points: ['What it is', 'Who it is for', 'How to begin'],
      },
    },
  ],
});

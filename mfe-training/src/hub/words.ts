import { defineWords } from '@parkota/kit';

export const HUB_WORDS = defineWords('hub', {
  chat: '{chat} about {title}, on WhatsApp',
});

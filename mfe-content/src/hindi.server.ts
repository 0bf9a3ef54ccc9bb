import { SEARCH_HINDI } from './search/hindi.server';

export const words = [...SEARCH_HINDI];

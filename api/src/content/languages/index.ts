export { readHindiLists, readHindiTitles, translateDocument } from './published';

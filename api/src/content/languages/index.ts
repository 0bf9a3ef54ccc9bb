export { translateDocument } from './published';

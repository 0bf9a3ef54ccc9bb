// What a feature with uploads needs. Its routes call `acceptForms(app)` once, and then a write is:
//
//   const { fields, files } = await readForm(request, context, { pdf: FILE_RULES.bulletinPdf });
//   const values = parse(schema, fields);
//   const row = await saveWithFiles(context, files, (transaction, { pdf }) => update(transaction, values, pdf?.id));
export { ownKey, ownFile, pathOf, toPicture } from './addresses';
export { findPicture, findPicturesIn, loadMedia } from './find-media';
export { acceptForms, readForm } from './read-form';
export { removeSampleFiles } from './remove-media';
export { saveWithFiles, storeBuffer } from './store-media';
export type { Media } from './tables';

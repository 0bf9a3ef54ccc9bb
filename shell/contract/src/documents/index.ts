// What the API, the shell and the editor read documents with. None of it needs zod or Node.
export { blankOf } from './blank';
export { conform, faultOf, isSafeLink } from './conform';
export { groupOf, isData, type Data, type FieldSchema, type IconStrokes, type Widget } from './field-schema';
export { CHOSEN_FIELDS, type OwnersForm, type OwnersNotice } from './forms';
export { isFilled, namedParts, partNamed, renameSent, withPresentNames } from './former-names';
export type { DocumentStatus, Kind, KindShape, StartingDocument } from './kind';
export { leavesOf, textsOf } from './leaves';
export { countParts, partsOfRichText } from './parts';
export { isPrice, MOST_PRICE_INSTALMENTS, priceFault, type Price } from './price';
export { renamesOf, withRenames, type FieldRename } from './renames';
export { isSame, keyOfRow, ROW_KEY, withRowKeys } from './rows';
export { addressesOf, documentId, placeDocuments } from './place';
export type { DocumentRecord, PlacedDocument, SectionKind } from './place';
export { BATCH_IS_FULL, readInHindi } from './hindi-phrases';
export { hasWords, translatablesOf } from './translatable';
export {
  isLayer,
  isWithheld,
  matchLayer,
  presentLayer,
  shownText,
  sourceOf,
  translateData,
} from './translation';
export type { Layer, MatchedText, TranslatedText } from './translation';
export { readTree, shippedLayer, toTranslated, writeTree } from './translation-tree';

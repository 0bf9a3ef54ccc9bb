export type { Price } from './documents/price';
export { metaOf } from './documents/shown';
export type {
  Card,
  CatalogueCard,
  Documents,
  RichNode,
  UploadedFile,
  UploadedPicture,
} from './documents/shown';
export type { Language, WordTable } from './language';
export { definePage } from './page';
export type { LoaderArgs, Page, PageMeta, PageProps } from './page';
export type {
  KindEntry,
  MenuGroup,
  NavigationEntry,
  PageRoute,
  RedirectRoute,
  Resource,
  ResourceRoute,
  Route,
  Section,
  SitemapEntry,
} from './section';
export type { FormResult, Site, SiteLists } from './site';

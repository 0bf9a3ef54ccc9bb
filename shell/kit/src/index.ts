// The kit's public names. Each is a promise to every section's team: add few, and remove none.
export { useChatLink, usePath, useSite } from './site';
export { defineWords, fillWords, translateWords, useLanguage, useWords, wordsOf } from './words/words';
export { pathIn } from '@parkota/contract/language';
export { media, onInk, visuallyHidden } from './tokens';

export { Band, BandHeader, Column, Eyebrow, Lede } from './layout/band';
export { Actions, Grid, Split, Stack } from './layout/arrange';
export { PageBanner } from './layout/page-banner';

export { Brand } from './parts/brand';
export { roomForBrand } from './parts/brand-room';
export { Button, ButtonLink, ExternalButtonLink, IconButton } from './parts/button';
export { Card, CardLink } from './parts/card';
export { Dialog } from './parts/dialog';
export { DownloadLink } from './parts/download-link';
export { Icon } from './parts/icon';
export { ArrowLink, ExternalLink } from './parts/link';
export { CheckList } from './parts/check-list';
export { Steps } from './parts/steps';
export { Notice } from './parts/notice';
export { Prose } from './parts/prose';
export { RichText } from './parts/rich-text';
export { SampleTag, Tag } from './parts/tag';
export { useHydrated } from './parts/use-hydrated';
export { useKept } from './parts/use-kept';
export { useSlideshow } from './parts/use-slideshow';
export { useSwipe } from './parts/use-swipe';

export { ArchArt, paletteAt, type Palette } from './pictures/arch-art';
export { Picture } from './pictures/picture';

export { BatchList, BOOK_NOW_FORM } from './content/batch-list';
export { demoForm } from './content/demo-form';
export { Figures } from './content/figures';
export { Testimonials } from './content/testimonials';

export { Checkbox, SelectField, TextArea, TextField } from './form/controls';
export { field, type Field, type LeadFormSpec } from './form/spec';
export { defineForms } from './form/define-forms';
export { FormCard } from './form/form-card';
export { translateForms } from './form/translate-spec';
export { LeadForm } from './form/lead-form';
export { LeadPopup } from './form/lead-popup';

export { cutText } from '@parkota/api-contract/rules/cut-text';
export { formatTime } from '@parkota/api-contract/rules/class-times';
export { formatRupees } from '@parkota/api-contract/rules/rupees';
export { formatDate, formatDay } from './text/dates';
export { inCity } from './text/in-city';
export { telLink, whatsappLink } from './text/links';

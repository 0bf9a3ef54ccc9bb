import { FIRST_HINDI_NOTICE, FIRST_HINDI_VERSION } from '@parkota/api-contract/rules/hindi-notice';
import { COVERS_ADVERTISERS } from '@parkota/api-contract/rules/notice';
import type { Site } from '@parkota/contract';
import type { OwnersForm, OwnersNotice } from '@parkota/contract/documents';
import type { DocumentReader } from './document-reader';
import type { SiteDocument } from './document-routes';

function noticeOf({ advertisers, ...words }: OwnersNotice, version: string): Site['formNotice'] {
  if (!advertisers?.trim()) return { ...words, noticeVersion: version };
  return { ...words, notice: `${words.notice} ${advertisers}`, noticeVersion: version + COVERS_ADVERTISERS };
}

// Each was checked against its kind's fields when it was saved.
const read = <Shape>(documents: DocumentReader, id: string, language?: 'en'): Shape =>
  Object(documents.find(id, language));

/** Nobody is asked to consent in a language that they may not read: a part without Hindi has the first Hindi notice's. */
function hindiNotice(documents: DocumentReader, document?: SiteDocument): Site['formNotice'] {
  if (!document) return noticeOf(FIRST_HINDI_NOTICE, FIRST_HINDI_VERSION);
  const english = read<OwnersNotice>(documents, document.id, 'en');
  const hindi = read<OwnersNotice>(documents, document.id);
  const own = (['notice', 'advertisers', 'policy', 'offers'] as const).flatMap((part) => {
    const words = hindi[part];
    return words && words !== english[part] && words !== FIRST_HINDI_NOTICE[part] ? [[part, words]] : [];
  });
  return noticeOf(
    {
      ...FIRST_HINDI_NOTICE,
      ...Object.fromEntries(own),
      ...(!english.advertisers?.trim() && { advertisers: '' }),
    },
    own.length > 0 ? `owner-${document.translation?.revision.slice(0, 8)}-hi` : FIRST_HINDI_VERSION,
  );
}

function englishNotice(documents: DocumentReader, document?: SiteDocument): Site['formNotice'] {
  if (!document?.record?.data) return undefined;
  return noticeOf(read(documents, document.id), `owner-${document.record.revision?.slice(0, 8)}`);
}

function formOf(documents: DocumentReader, { id, record }: SiteDocument): OwnersForm {
  const { requires, labels, button, thanks, language } = read<OwnersForm>(documents, id);
  return { requires: record?.data ? requires : undefined, labels, button, thanks, language };
}

/** What the owner has changed of the lead forms. A form that nobody has edited adds nothing to a page's weight. */
export function ownersForms(documents: DocumentReader, language?: 'hi'): Pick<Site, 'forms' | 'formNotice'> {
  const forms = documents.all.filter(
    ({ kind, record, translation }) => kind.role === 'form' && (record?.data ?? translation),
  );
  const notices = documents.all.filter(({ kind }) => kind.role === 'notice');
  const notice = notices.find(({ record }) => record?.data) ?? notices[0];
  return {
    forms:
      forms.length > 0
        ? Object.fromEntries(forms.map((form) => [form.slug, formOf(documents, form)]))
        : undefined,
    formNotice: (language ? hindiNotice : englishNotice)(documents, notice),
  };
}

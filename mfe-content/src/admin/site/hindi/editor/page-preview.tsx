import type { Translation } from '@parkota/api-contract';
import { pathIn } from '@parkota/contract/language';
import type { ReactNode } from 'react';
import { useRead } from '../../../shared/api/queries';
import { CLIENTS_SHOWN_AT, isListName, LISTS } from '../../lists/catalogue';
import { LivePreview } from '../../pages/live-preview';

/** A list's item is shown on the page that has its list, scrolled to its first words. */
function addressOf(hindi: Translation, previewPath: string, isClients: boolean): string {
  const {
    subject,
    group,
    path,
    texts: [first],
  } = hindi;
  if (subject === 'documents' || path || !first) return previewPath;
  const listPage = isListName(group) ? LISTS[group].shownAt : '/';
  const page = pathIn('hi', isClients ? CLIENTS_SHOWN_AT : listPage);
  const shown = (!first.isWithheld && first.text) || first.fallback || first.english;
  return `${previewPath.replace(/^[^?]*/, page)}#text=${shown.split(/[#\n]/)[0]?.slice(0, 40)}`;
}

interface PagePreviewProps {
  hindi: Translation;
  previewPath: string;
  onPoint: (words: string) => void;
}

/** The Hindi draft of a document, a list's item or the settings, on a page that shows it. */
export function PagePreview({ hindi, previewPath, onPoint }: PagePreviewProps): ReactNode {
  const { subject, id, group, path, version } = hindi;
  const isTestimonial = subject === 'lists' && group === 'testimonials';
  const page = useRead('GET /api/documents/{id}', { params: { id }, enabled: subject === 'documents' }).data;
  const testimonial = useRead('GET /api/lists/{list}/{id}', {
    params: { list: 'testimonials', id: Number(id) },
    enabled: isTestimonial,
  });
  if (isTestimonial && testimonial.isPending) return null;
  const isListed = subject !== 'documents' || (page && page.data.isIndexed !== false);
  return (
    <LivePreview
      address={addressOf(hindi, previewPath, testimonial.data?.audience === 'corporate')}
      listedAt={isListed ? path : null}
      {...{ version, onPoint }}
    />
  );
}

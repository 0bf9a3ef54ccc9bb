import type { Bulletin } from '@parkota/api-contract';
import { definePage, type PageProps } from '@parkota/contract';
import { Actions, ButtonLink, DownloadLink, Icon } from '@parkota/kit';
import { Download } from 'lucide';
import type { ReactNode } from 'react';
import { Article, BackLink, PlainText, Reading } from '../items/article';
import { articleMeta } from '../items/article-meta';
import { AskBand } from '../items/ask-band';
import { loadItem, type Found } from '../items/load-items';
import { MissingItem } from '../items/missing-item';
import { StaffControls } from '../items/staff-controls';
import { BULLETINS } from './copy';
import { PdfLink } from './pdf-link';

const MISSING = 'Bulletin not found.';
const BACK = { path: BULLETINS.path, label: 'Back to Bulletins' };

function BulletinPage({ data }: PageProps<Found<Bulletin>>): ReactNode {
  if (data.status !== 200) return <MissingItem title={MISSING} status={data.status} back={BACK} />;
  const bulletin = data.item;
  return (
    <>
      <Reading>
        <BackLink href={BACK.path}>{BACK.label}</BackLink>
        <Article head={bulletin}>
          <PlainText>{bulletin.description}</PlainText>
          <Actions>
            <PdfLink href={bulletin.pdfPath} />
            <ButtonLink
              as={DownloadLink}
              $look="outline"
              href={bulletin.pdfPath}
              download={bulletin.fileName}
            >
              <Icon icon={Download} size={18} />
              Download
            </ButtonLink>
          </Actions>
        </Article>
        <StaffControls kind="bulletins" item={bulletin} />
      </Reading>
      <AskBand form="bulletin" topic={`Bulletin: ${bulletin.title}`} />
    </>
  );
}

export const page = definePage<Found<Bulletin>>({
  load: (args) => loadItem('bulletins', args),
  meta: ({ item, status }, site) =>
    item
      ? articleMeta(item, item.description, { name: BULLETINS.title, path: BULLETINS.path }, site)
      : { title: 'Bulletin not found', description: MISSING, status },
  Component: BulletinPage,
});

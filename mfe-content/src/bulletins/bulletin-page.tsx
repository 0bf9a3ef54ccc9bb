import type { Bulletin } from '@parkota/api-contract';
import { definePage, type PageProps } from '@parkota/contract';
import { Actions, ButtonLink, DownloadLink, Icon, useWords, wordsOf } from '@parkota/kit';
import { Download } from 'lucide';
import type { ReactNode } from 'react';
import { Article, BackLink, PlainText, Reading } from '../items/article';
import { articleMeta } from '../items/article-meta';
import { AskBand } from '../items/ask-band';
import { loadItem, type Found } from '../items/load-items';
import { MissingItem } from '../items/missing-item';
import { aroundOf, readWords, type Around } from '../items/read-words';
import { StaffControls } from '../items/staff-controls';
import type { Bulletins } from './kind.server';
import { PdfLink } from './pdf-link';
import { BULLETIN_WORDS } from './words';

type Data = Found<Bulletin> & Pick<Bulletins, 'labels'> & { around: Around };

function BulletinPage({ data }: PageProps<Data>): ReactNode {
  const { missing } = useWords(BULLETIN_WORDS);
  const { around, labels } = data;
  if (data.status !== 200) return <MissingItem title={missing} status={data.status} around={around} />;
  const bulletin = data.item;
  return (
    <>
      <Reading>
        <BackLink href={around.parent.path}>{around.back}</BackLink>
        <Article head={bulletin}>
          <PlainText>{bulletin.description}</PlainText>
          <Actions>
            <PdfLink href={bulletin.pdfPath}>{labels.view}</PdfLink>
            <ButtonLink
              as={DownloadLink}
              $look="outline"
              href={bulletin.pdfPath}
              download={bulletin.fileName}
            >
              <Icon icon={Download} size={18} />
              {labels.download}
            </ButtonLink>
          </Actions>
        </Article>
        <StaffControls kind="bulletins" item={bulletin} />
      </Reading>
      <AskBand
        form="bulletin"
        topic={`Bulletin: ${bulletin.englishTitle ?? bulletin.title}`}
        words={around.ask}
      />
    </>
  );
}

export const page = definePage<Data>({
  async load(args) {
    const words = await readWords('bulletins.bulletins', args);
    return {
      ...(await loadItem<Bulletin>('bulletins', args)),
      around: aroundOf(words),
      labels: words.labels,
    };
  },
  meta: ({ item, status, around }, site) => {
    if (item) return articleMeta(item, item.description, around.parent, site);
    const { missing, missingTitle } = wordsOf(BULLETIN_WORDS, site);
    return { title: missingTitle, description: missing, status };
  },
  Component: BulletinPage,
});

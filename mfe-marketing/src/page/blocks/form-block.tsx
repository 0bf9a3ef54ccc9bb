import { Band, BandHeader, CheckList, Lede, Split, Stack } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ContactDetails } from '../../contact/contact-details';
import type { BlockProps } from '../block-views';
import type { PageData } from '../load-page.server';
import { FormSheet } from '../page-form';

const Alone = styled.div`
  max-width: 560px;
  margin-inline: auto;
`;

export function View({ block, id, tone, page }: BlockProps<'form', PageData>): ReactNode {
  const { title, lede, points, contacts } = block;
  const sheet = <FormSheet id={id} form={page.form} heading={title ? 'h3' : 'h2'} />;
  const hasWords = title || lede || points.length > 0 || contacts;
  return (
    <Band tone={tone}>
      {hasWords ? (
        <Split>
          <Stack $gap={28}>
            {(title || lede) && (
              <div>{title ? <BandHeader title={title} lede={lede} /> : <Lede>{lede}</Lede>}</div>
            )}
            {points.length > 0 && <CheckList items={points} />}
            {contacts && <ContactDetails labels={contacts} />}
          </Stack>
          {sheet}
        </Split>
      ) : (
        <Alone>{sheet}</Alone>
      )}
    </Band>
  );
}

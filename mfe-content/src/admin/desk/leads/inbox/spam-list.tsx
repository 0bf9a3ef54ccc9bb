import type { Enquiry } from '@parkota/api-contract';
import { Actions, Button, Card, cutText, Grid, Notice, Tag } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../../../shared/api/queries';
import { useAction } from '../../../shared/api/use-action';
import { Confirm } from '../../../shared/ui/confirm';
import { useInboxAddress } from '../url-state';
import { call } from '../../../shared/api/call';
import { Aside } from '../../../shared/ui/parts';
import { POLL_MS } from '../parts';
import { When } from '../when';
import { formatPhone } from '../words';
import { PagedList, usePageQuery } from './paged-list';

const Item = styled(Card)`
  --pad: 16px;
  gap: 6px;
  overflow-wrap: anywhere;
  && h2 {
    font-size: 19px;
  }
  ${Actions} {
    margin-top: auto;
    padding-top: 6px;
  }
`;

function Spam({ enquiry, mayErase }: { enquiry: Enquiry; mayErase: boolean }): ReactNode {
  const { id, name, phone, email, topic, message, spamReason, createdAt } = enquiry;
  const { go } = useInboxAddress();
  const { run, isBusy, error } = useAction();
  const [isErasing, setIsErasing] = useState(false);

  async function restore(): Promise<void> {
    go({ lead: (await call('POST /api/enquiries/{id}/restore', { params: { id } })).id });
  }

  return (
    <Item as="li">
      <h2>{name}</h2>
      <Aside>{[phone && formatPhone(phone), email].filter(Boolean).join(' · ')}</Aside>
      <div>{cutText([topic, message].filter(Boolean).join(': '), 300)}</div>
      <Aside>
        <When at={createdAt} /> <Tag>{spamReason}</Tag>
      </Aside>
      {error && <Notice tone="error">{error.message}</Notice>}
      <Actions>
        <Button $look="outline" disabled={isBusy} onClick={() => run(restore)}>
          Restore
        </Button>
        {mayErase && (
          <Button $look="quiet" onClick={() => setIsErasing(true)}>
            Erase
          </Button>
        )}
      </Actions>
      {isErasing && (
        <Confirm
          title="Erase this enquiry?"
          action="Erase for good"
          onConfirm={() => call('DELETE /api/enquiries/{id}', { params: { id } })}
          onClose={() => setIsErasing(false)}
        >
          What {name} sent will be gone, and so will their lead if it was marked as spam. This cannot be
          undone.
        </Confirm>
      )}
    </Item>
  );
}

function EmptySpam(): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <Actions>
      <Button $look="outline" onClick={() => setIsAsking(true)}>
        Empty Spam
      </Button>
      {isAsking && (
        <Confirm
          title="Empty Spam?"
          action="Erase for good"
          onConfirm={() => call('DELETE /api/spam')}
          onClose={() => setIsAsking(false)}
        >
          Every enquiry under Spam will be gone, also those that a search or filter hides. Restore any real
          person first: this cannot be undone.
        </Confirm>
      )}
    </Actions>
  );
}

export function SpamList({ mayErase }: { mayErase: boolean }): ReactNode {
  const query = useRead('GET /api/enquiries', {
    query: { ...usePageQuery(), spam: 'true' },
    everyMs: POLL_MS,
  });
  return (
    <PagedList query={query} noun={['enquiry', 'enquiries']}>
      {(enquiries) => (
        <>
          {mayErase && <EmptySpam />}
          <Grid as="ul" aria-label="Spam">
            {enquiries.map((enquiry) => (
              <Spam key={enquiry.id} enquiry={enquiry} mayErase={mayErase} />
            ))}
          </Grid>
        </>
      )}
    </PagedList>
  );
}

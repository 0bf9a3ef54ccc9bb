import type { PublicLists } from '@parkota/api-contract';
import { Actions, Card, CardLink, Grid, Icon, Tag } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../../shared/api/queries';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { Screen } from '../../shared/ui/screen';
import { Loaded } from '../../shared/ui/states';
import { isListName, listPath, LISTS } from './catalogue';

const ListCard = styled(Card)`
  && h2 {
    display: flex;
    align-items: center;
    gap: 10px;
    font-size: 21px;
  }
  svg {
    color: var(--accent);
  }
  p {
    flex: 1;
    font-size: 15px;
  }
`;

function Overview({ lists }: { lists: PublicLists }): ReactNode {
  return (
    <Grid as="ul" $min={260}>
      {Object.keys(LISTS)
        .filter(isListName)
        .map((name) => {
          const { title, about, icon } = LISTS[name];
          const count = lists[name].length;
          const samples = lists[name].filter(({ sample }) => sample).length;
          return (
            <ListCard as="li" key={name}>
              <h2>
                <Icon icon={icon} size={24} /> <CardLink href={listPath(name)}>{title}</CardLink>
              </h2>
              <p>{about}</p>
              <Actions>
                <b>{count === 0 ? 'Empty' : `${count} ${count === 1 ? 'item' : 'items'}`}</b>
                {samples > 0 && <Tag>{samples === 1 ? '1 sample' : `${samples} samples`}</Tag>}
              </Actions>
            </ListCard>
          );
        })}
    </Grid>
  );
}

function SiteContent(): ReactNode {
  return (
    <Screen
      title="Site content"
      lede="Batches, events, testimonials and the other lists of the site. What you save here is on the site at once."
    >
      <Loaded query={useRead('GET /api/lists')}>{(lists) => <Overview lists={lists} />}</Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Site content', roles: ['editor'], Component: SiteContent });

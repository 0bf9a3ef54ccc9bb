import type { ListItem } from '@parkota/api-contract';
import {
  ArchArt,
  Band,
  BandHeader,
  Card,
  Grid,
  media,
  Picture,
  SampleTag,
  Stack,
  type Palette,
} from '@parkota/kit';
import { UserRound } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Company } from './fields.server';

type Person = ListItem<'leadership'>;

const Profile = styled(Card)`
  > p {
    white-space: pre-line;
  }
  > b {
    color: var(--accent);
  }
  img {
    object-fit: contain;
  }
`;

const Investor = styled(Card)`
  gap: 20px 32px;
  border-color: transparent;
  background: var(--mint);
  h3 + b {
    color: var(--teal);
  }
  h3 ~ p {
    max-width: 70ch;
    white-space: pre-line;
  }
  img {
    object-fit: contain;
  }
  ${media.medium} {
    flex-direction: row;
    align-items: center;
    && > [data-picture] {
      flex: none;
      width: 240px;
      margin: 0;
      border-radius: var(--radius-control);
    }
  }
`;

function Portrait({ person, palette }: { person: Person; palette: Palette }): ReactNode {
  return person.picture ? (
    <Picture
      picture={person.picture}
      sizes="(min-width: 1024px) 600px, 100vw"
      alt={person.picture.alt || person.name}
    />
  ) : (
    <ArchArt icon={UserRound} palette={palette} />
  );
}

function Biography({ person: { name, position, bio, sample } }: { person: Person }): ReactNode {
  return (
    <>
      <h3>
        {name} <SampleTag sample={sample} />
      </h3>
      <b>{position}</b>
      <p>{bio}</p>
    </>
  );
}

export function Leadership({ words, people }: { words: Company['leadership']; people: Person[] }): ReactNode {
  if (people.length === 0) return null;
  const leaders = people.filter(({ kind }) => kind === 'leader');
  const investors = people.filter(({ kind }) => kind === 'investor');
  return (
    <Band>
      <BandHeader {...words} />
      <Stack $gap={24}>
        {leaders.length > 0 && (
          <Grid $min={400}>
            {leaders.map((person, index) => (
              <Profile as="article" key={person.id}>
                <Portrait person={person} palette={index % 2 ? 'teal' : 'sandstone'} />
                <Biography person={person} />
              </Profile>
            ))}
          </Grid>
        )}
        {investors.map((person) => (
          <Investor as="article" key={person.id}>
            <Portrait person={person} palette="ink" />
            <Stack $gap={6}>
              <Biography person={person} />
            </Stack>
          </Investor>
        ))}
      </Stack>
    </Band>
  );
}

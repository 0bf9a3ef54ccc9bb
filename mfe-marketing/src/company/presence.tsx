import { Actions, Band, BandHeader, Picture, SampleTag, Split, Stack, useSite } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Buttons } from '../parts/links';
import type { Company } from './fields.server';
import { IndiaMap } from './india-map';

const Office = styled.li`
  margin-bottom: 16px;
  padding-left: 16px;
  border-left: 3px solid var(--accent);
  address {
    color: var(--soft);
  }
`;

export function Presence({ words }: { words: Company['presence'] }): ReactNode {
  const { addresses, sampleRows } = useSite();
  return (
    <Band tone="white">
      <Split $align="center">
        <Stack>
          <BandHeader {...words} />
          {addresses.length > 0 && (
            <ul>
              {addresses.map(({ label, address }, at) => (
                <Office key={label + address}>
                  <b>{label}</b> <SampleTag sample={sampleRows.includes(`addresses.${at}`)} />
                  <address>{address}</address>
                </Office>
              ))}
            </ul>
          )}
          <Actions>
            <Buttons links={words.buttons} />
          </Actions>
        </Stack>
        {words.picture ? (
          <Picture picture={words.picture} sizes="(min-width: 1024px) 600px, 100vw" />
        ) : (
          <IndiaMap {...words} />
        )}
      </Split>
    </Band>
  );
}

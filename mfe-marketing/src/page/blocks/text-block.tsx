import { BandHeader, Prose, RichText } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { BlockProps } from '../block-views';
import { ReadingBand } from '../reading-band';

const Text = styled(Prose)`
  max-width: none;
  blockquote {
    padding-left: 20px;
    border-left: 3px solid var(--accent);
    font: 500 20px/1.5 var(--font-heading);
  }
  pre {
    overflow-x: auto;
    padding: 16px;
    border-radius: var(--radius-control);
    background: var(--ink);
    color: #fff;
    font-size: 14px;
  }
  hr {
    border: 0;
    border-top: 1px solid var(--line);
  }
`;

export function View({ block: { title, text } }: BlockProps<'text'>): ReactNode {
  return (
    <ReadingBand>
      {title && <BandHeader title={title} />}
      <Text>
        <RichText nodes={text} />
      </Text>
    </ReadingBand>
  );
}

import type { ListItem } from '@parkota/api-contract';
import { Band, BandHeader, Icon, SampleTag, Split } from '@parkota/kit';
import { Plus } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Home } from './fields.server';

const Question = styled.details`
  border-bottom: 1px solid var(--line);
  summary {
    display: flex;
    justify-content: space-between;
    gap: 16px;
    padding-block: 18px;
    font: 600 19px/1.3 var(--font-heading);
  }
  summary span {
    min-width: 0;
  }
  svg {
    color: var(--accent);
    transition: transform 0.2s;
  }
  &[open] svg {
    transform: rotate(45deg);
  }
  p {
    max-width: 66ch;
    padding-bottom: 20px;
    color: var(--soft);
    white-space: pre-line;
  }
`;

interface FaqProps {
  id?: string;
  words: Home['faq'];
  faq: ListItem<'faq'>[];
  tone?: 'sand' | 'white';
}

export function Faq({ id: anchor, words, faq, tone = 'white' }: FaqProps): ReactNode {
  if (faq.length === 0) return null;
  return (
    <Band id={anchor} tone={tone}>
      <Split $columns="1fr 2fr">
        <BandHeader {...words} />
        <div>
          {faq.map(({ id, question, answer, sample }) => (
            <Question key={id} suppressHydrationWarning>
              <summary>
                <span>
                  {question} <SampleTag sample={sample} />
                </span>
                <Icon icon={Plus} size={24} />
              </summary>
              <p>{answer}</p>
            </Question>
          ))}
        </div>
      </Split>
    </Band>
  );
}

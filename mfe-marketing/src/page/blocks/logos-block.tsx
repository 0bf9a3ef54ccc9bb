import { Band } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Logos } from '../../home/logos';
import type { BlockProps } from '../block-views';

const Slim = styled(Band)`
  padding-block: clamp(32px, 4vw, 56px);
`;

export function View({ block, tone }: BlockProps<'logos'>): ReactNode {
  return (
    <Slim tone={tone}>
      <Logos title={block.title} logos={block.items} />
    </Slim>
  );
}

import { Band, ButtonLink } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Invitation } from '../../parts/invitation';
import type { BlockProps } from '../block-views';

export function View({ block: { title, lede, label, href }, page }: BlockProps<'action'>): ReactNode {
  return (
    <Band>
      <Invitation>
        <div>
          <h2>{title}</h2>
          {lede && <p>{lede}</p>}
        </div>
        <ButtonLink href={href ?? page.askHref}>{label}</ButtonLink>
      </Invitation>
    </Band>
  );
}

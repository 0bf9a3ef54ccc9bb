import { Band, ButtonLink, LeadPopup, type LeadFormSpec } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Invitation } from '../parts/invitation';
import type { Home } from './fields.server';

export function DemoBanner({
  words: { title, text, button, form },
  spec,
}: {
  words: Home['demo'];
  spec: LeadFormSpec;
}): ReactNode {
  if (!title) return null;
  return (
    <Band>
      <Invitation>
        <div>
          <h2>{title}</h2>
          {text && <p>{text}</p>}
        </div>
        <LeadPopup id="join-us" {...form} spec={spec} topic="Demo class">
          {(opener) => <ButtonLink {...opener}>{button}</ButtonLink>}
        </LeadPopup>
      </Invitation>
    </Band>
  );
}

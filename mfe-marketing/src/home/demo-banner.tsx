import { Band, ButtonLink, LeadPopup } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Invitation } from '../parts/invitation';
import type { Home } from './fields.server';
import { JOIN_US_FORM } from '../forms/specs';

export function DemoBanner({ words: { title, text, button, form } }: { words: Home['demo'] }): ReactNode {
  if (!title) return null;
  return (
    <Band>
      <Invitation>
        <div>
          <h2>{title}</h2>
          {text && <p>{text}</p>}
        </div>
        <LeadPopup id="join-us" {...form} spec={JOIN_US_FORM} topic="Demo class">
          {(opener) => <ButtonLink {...opener}>{button}</ButtonLink>}
        </LeadPopup>
      </Invitation>
    </Band>
  );
}

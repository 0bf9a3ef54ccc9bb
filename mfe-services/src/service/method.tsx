import { Band, BandHeader, Split, Steps } from '@parkota/kit';
import type { ReactNode } from 'react';
import type { ServiceData } from './load-service';
import { PhaseChart } from './phase-chart';

export function Method({ service, words }: ServiceData): ReactNode {
  const { title, unit, phases } = service.method;
  if (phases.length === 0) return null;
  return (
    <Band tone="ink" id="method">
      <BandHeader eyebrow={words.headings.method} title={title} />
      <Split>
        <Steps steps={phases} />
        <PhaseChart unit={unit} phases={phases} note={words.scheduleNote} />
      </Split>
    </Band>
  );
}

import { useHost } from '@parkota/contract/host';
import {
  ButtonLink,
  Card,
  DownloadLink,
  field,
  Icon,
  LeadPopup,
  useKept,
  type LeadFormSpec,
} from '@parkota/kit';
import { Download, FileDown } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Diploma, Track } from './diploma';
import { syllabusPath, TRACKS } from './diplomas';

const FIELDS = [field('name'), field('email'), field('phone'), field('message', { optional: true })];

const Sheet = styled(Card)`
  align-items: stretch;
  gap: 16px;
  box-shadow: var(--shadow);
  > h2 {
    font-size: 24px;
  }
  > div {
    display: grid;
    gap: 10px;
    padding-top: 16px;
    border-top: 1px solid var(--line);
  }
  > div > p {
    color: var(--soft);
    font-size: 15px;
    line-height: 1.45;
  }
  > div > a {
    padding-inline: 12px;
  }
`;

const KeptLink = styled(DownloadLink)`
  display: flex;
  align-items: center;
  gap: 8px;
  justify-content: center;
  min-height: 44px;
  border-radius: var(--radius-control);
  background: var(--mint);
  color: var(--teal);
  font-weight: 600;
`;

interface SyllabusCardProps {
  diploma: Diploma;
  slug: string;
}

function SyllabusOffer({ diploma, slug, track }: SyllabusCardProps & { track: Track }): ReactNode {
  const { name, course, summary, success } = diploma.syllabi[track];
  const id = `syllabus-${track}`;
  const href = syllabusPath(slug, track);
  const { formResult } = useHost();
  const [isSent, setSent] = useKept(`sent:${id}`, formResult?.formId === id && formResult.status < 300);
  const spec: LeadFormSpec = {
    form: 'syllabus',
    fields: FIELDS,
    submit: 'Send and Download',
    messages: { success, failure: diploma.form.failure },
  };

  return (
    <div>
      <p>{summary}</p>
      <LeadPopup
        id={id}
        title={name}
        lede="Leave your details and the PDF downloads at once."
        spec={spec}
        interests={[slug]}
        {...(diploma.form.sendsCourseField ? { hidden: { course } } : { topic: course })}
        download={{ href, label: `${name} (PDF)` }}
        onSent={() => setSent(true)}
      >
        {(opener) => (
          <ButtonLink $look={track === 'general' ? 'solid' : 'outline'} {...opener}>
            <Icon icon={Download} size={18} /> {name}
          </ButtonLink>
        )}
      </LeadPopup>
      {isSent && (
        <KeptLink href={href}>
          <Icon icon={FileDown} /> Save your PDF again
        </KeptLink>
      )}
    </div>
  );
}

/** Both syllabi, each behind its own form. */
export function SyllabusCard(props: SyllabusCardProps): ReactNode {
  return (
    <Sheet id="syllabus" tabIndex={-1}>
      <h2>Download the syllabus</h2>
      {TRACKS.map((track) => (
        <SyllabusOffer key={props.slug + track} track={track} {...props} />
      ))}
    </Sheet>
  );
}

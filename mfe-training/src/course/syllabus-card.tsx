import { useHost } from '@parkota/contract/host';
import { ButtonLink, Card, DownloadLink, Icon, LeadPopup, Picture, useKept } from '@parkota/kit';
import { Download, FileDown } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { BannerArt } from '../parts/art';
import { syllabusForm } from '../parts/forms';
import type { Course } from './fields.server';
import { syllabiOf, type Syllabus } from './outline';
import { requestName } from './request-name';

const Sheet = styled(Card)`
  align-items: stretch;
  gap: 16px;
  overflow-wrap: anywhere;
  box-shadow: var(--shadow);
  > h2 {
    font-size: 24px;
  }
  > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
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

function SyllabusOffer({ course, syllabus }: { course: Course; syllabus: Syllabus }): ReactNode {
  const { name, summary, isTrack } = syllabus;
  const id = isTrack ? 'syllabus-threat-expert' : 'syllabus-general';
  const href = syllabus.file?.src ?? `/syllabus/${syllabus.slug}.pdf`;
  const topic = requestName(course, syllabus);
  const { formResult } = useHost();
  const [isSent, setSent] = useKept(`sent:${id}`, formResult?.formId === id && formResult.status < 300);
  return (
    <div>
      {summary && <p>{summary}</p>}
      <LeadPopup
        id={id}
        title={name}
        lede={course.labels.syllabusForm}
        spec={syllabusForm(syllabus)}
        interests={[course.slug]}
        // Mail templates read a hidden `course`, which this one diploma's form has never sent.
        {...(course.slug === 'ethical-hacking' ? { topic } : { hidden: { course: topic } })}
        download={{ href, label: `${name} (PDF)` }}
        onSent={() => setSent(true)}
      >
        {(opener) => (
          <ButtonLink $look="outline" {...opener}>
            <Icon icon={Download} size={18} /> {name}
          </ButtonLink>
        )}
      </LeadPopup>
      {isSent && (
        <KeptLink href={href}>
          <Icon icon={FileDown} /> {course.labels.saveAgain}
        </KeptLink>
      )}
    </div>
  );
}

/** The course's photograph and its syllabi, each behind its own form. */
export function SyllabusCard(course: Course): ReactNode {
  const syllabi = syllabiOf(course);
  if (syllabi.length === 0) return <BannerArt of={course} palette="teal" />;
  return (
    <Sheet id="syllabus" tabIndex={-1}>
      {course.photo && <Picture picture={course.photo} sizes="(min-width: 1024px) 380px, 100vw" />}
      <h2>{course.labels.syllabus}</h2>
      {syllabi.map((syllabus) => (
        <SyllabusOffer key={syllabus.slug} course={course} syllabus={syllabus} />
      ))}
    </Sheet>
  );
}

import { ButtonLink, Card, CheckList, LeadPopup, media, Stack, Tag, useWords } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { APPLICATION_FORM } from '../forms/specs';
import { Art } from '../parts/art';
import type { Internship } from './fields.server';
import { INTERNSHIP_WORDS } from './words';

const PALETTES = ['teal', 'sandstone', 'ink'] as const;

const Sheet = styled(Card)`
  gap: 16px;
  ${media.wide} {
    display: grid;
    grid-template-columns: 26% minmax(0, 1fr) minmax(0, 1fr);
    gap: 32px;
    && > [data-picture] {
      align-self: stretch;
      height: calc(100% + 2 * var(--pad));
      margin: calc(-1 * var(--pad)) 0 0 calc(-1 * var(--pad));
      width: calc(100% + var(--pad));
      border-radius: 15px 0 0 15px;
    }
  }
`;

const About = styled(Stack)`
  h3 {
    font-size: 26px;
  }
  b {
    color: var(--accent);
  }
  p {
    color: var(--soft);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
`;

const Work = styled.div`
  display: grid;
  align-content: space-between;
  align-self: stretch;
  gap: 20px;
  ${media.medium} {
    justify-items: start;
  }
`;

interface PositionCardProps {
  position: Internship['openings']['positions'][number];
  /** Its English title, for the desk. */
  topic: string;
  place: number;
  words: Internship['openings'];
}

export function PositionCard({ position, topic, place, words }: PositionCardProps): ReactNode {
  const fixed = useWords(INTERNSHIP_WORDS);
  const { title, duration, stipend, description, work, skills, icon, picture } = position;
  return (
    <Sheet as="article" aria-label={title}>
      <Art picture={picture} icon={icon} palette={PALETTES[place % PALETTES.length] ?? 'ink'} />
      <About $gap={10}>
        <h3>{title}</h3>
        <b>{stipend ? `${duration} · ${words.stipendLabel}: ${stipend}` : duration}</b>
        <p>{description}</p>
        <ul aria-label={fixed.skills}>
          {skills.map((skill) => (
            <li key={skill}>
              <Tag>{skill}</Tag>
            </li>
          ))}
        </ul>
      </About>
      <Work>
        <CheckList items={work} />
        <LeadPopup
          id={`apply-${place + 1}`}
          title={`${words.formTitle}: ${title}`}
          lede={words.formLede}
          spec={APPLICATION_FORM}
          topic={topic}
        >
          {(opener) => (
            <ButtonLink {...opener} aria-label={`${words.button}: ${title}`}>
              {words.button}
            </ButtonLink>
          )}
        </LeadPopup>
      </Work>
    </Sheet>
  );
}

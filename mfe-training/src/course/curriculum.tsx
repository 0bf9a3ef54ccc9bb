import { Band, BandHeader, Eyebrow, media, Tag } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { LabNote } from '../parts/lab-note';
import type { Course } from './fields.server';
import { ModuleDiagram } from './module-diagram';
import { modulesOf } from './outline';

const Row = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 16px 40px;
  padding-block: 28px;
  border-top: 1px solid var(--line);
  &:last-child {
    padding-bottom: 0;
  }
  ${media.wide} {
    grid-template-columns: minmax(0, 3fr) minmax(0, 5fr) minmax(0, 3fr);
  }
`;

const Tools = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: 4px 6px;
  margin-top: 12px;
  overflow-wrap: anywhere;
`;

const Lessons = styled.ol`
  display: grid;
  gap: 10px;
  line-height: 1.45;
  li {
    display: grid;
    grid-template-columns: 72px minmax(0, 1fr);
    align-items: baseline;
  }
  small {
    color: var(--soft);
    font-size: 13px;
    font-weight: 600;
  }
`;

export function Curriculum(course: Course): ReactNode {
  const { curriculum } = course;
  if (course.stages.length === 0) return null;
  return (
    <Band tone="white">
      <BandHeader {...curriculum} />
      <ModuleDiagram {...course} />
      <ol>
        {modulesOf(course).map(({ number, title, tools, lessons, project }) => (
          <Row key={number} id={`month-${number}`}>
            <div>
              <Eyebrow>{`${curriculum.module} ${number}`}</Eyebrow>
              <h3>{title}</h3>
              <Tools aria-label={curriculum.tools}>
                {tools.map((tool) => (
                  <li key={tool}>
                    <Tag>{tool}</Tag>
                  </li>
                ))}
              </Tools>
            </div>
            <Lessons>
              {lessons.map((lesson, index) => (
                <li key={index}>
                  <small>{`${curriculum.lesson} ${index + 1} `}</small>
                  {lesson}
                </li>
              ))}
            </Lessons>
            <LabNote label={curriculum.project}>{project}</LabNote>
          </Row>
        ))}
      </ol>
    </Band>
  );
}

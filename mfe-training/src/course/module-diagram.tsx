import { useWords, fillWords } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Course } from './fields.server';
import { modulesOf } from './outline';
import { COURSE_WORDS } from './words';

const STAGE_COLOURS = ['var(--teal)', 'var(--sandstone)', 'var(--ink)', 'var(--brick)'];

const Arcade = styled.ol`
  display: flex;
  flex-wrap: wrap;
  gap: 20px 8px;
  margin-bottom: clamp(32px, 4vw, 56px);
`;

const Wing = styled.li`
  display: grid;
  grid-template-rows: 1fr auto;
  min-width: 0;
  overflow-wrap: anywhere;
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(80px, 1fr));
    row-gap: 12px;
    padding-top: 26px;
    background:
      var(--lattice) 0 0 / 32px,
      currentColor;
    border-radius: 10px 10px 0 0;
  }
  > p {
    padding: 8px 4px;
    border-radius: 0 0 10px 10px;
    background: currentColor;
    font: 700 15px/1.3 var(--font-heading);
    text-align: center;
  }
  > p span {
    color: #fff;
  }
`;

const Arch = styled.a`
  display: grid;
  grid-template-rows: auto 1fr;
  width: calc(100% - 10px);
  max-width: 150px;
  height: 100%;
  margin-inline: auto;
  color: var(--sand);
  text-align: center;
  text-decoration: none;
  svg {
    width: 100%;
    margin-bottom: -1px;
    fill: currentColor;
  }
  > span {
    padding: 0 2px 14px;
    background: currentColor;
    font-size: 13px;
    line-height: 1.25;
  }
  b,
  b + span {
    display: block;
    color: var(--ink);
  }
  b {
    font: 700 30px/1.1 var(--font-heading);
  }
  &:hover {
    color: var(--blush);
  }
  &:focus-visible {
    outline-color: var(--marigold);
  }
`;

/** The course as a wall: an arch for each module, and a colour for each stage. An arch leads to its module. */
export function ModuleDiagram(course: Course): ReactNode {
  const words = useWords(COURSE_WORDS);
  const unit = course.curriculum.module;
  const modules = modulesOf(course);
  return (
    <Arcade aria-label={fillWords(words.diagram, { unit: unit.toLowerCase() })}>
      {course.stages.map(({ title, modules: { length } }, index) => (
        <Wing key={index} style={{ flex: `${length} 1 ${length * 96}px`, color: STAGE_COLOURS[index % 4] }}>
          <ol>
            {modules
              .filter(({ stageIndex }) => stageIndex === index)
              .map(({ number, label }) => (
                <li key={number}>
                  <Arch href={`#month-${number}`} aria-label={`${unit} ${number} ${label}`}>
                    <svg viewBox="0 0 102 58" aria-hidden>
                      <path d="M0 58C0 24 38 22 51 0c13 22 51 24 51 58z" />
                    </svg>
                    <span>
                      <b>{number}</b> <span>{label}</span>
                    </span>
                  </Arch>
                </li>
              ))}
          </ol>
          <p>
            <span>{title}</span>
          </p>
        </Wing>
      ))}
    </Arcade>
  );
}

import { Actions, Column, Eyebrow, FormCard, LeadForm, Lede, media, onInk, Picture } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Buttons } from '../parts/links';
import type { Home } from './fields.server';
import { HERO_FORM } from '../forms/specs';
import { Gate } from './gate';

const Night = styled.section`
  ${onInk}
  --eyebrow: var(--marigold);
  background:
    linear-gradient(var(--brick), var(--brick)) bottom / 100% 57px no-repeat,
    var(--battlement) left 0 bottom 56px / 22px 20px repeat-x,
    linear-gradient(100deg, var(--ink) 30%, rgb(var(--ink-rgb) / 25%)),
    var(--lattice) 0 0 / 40px var(--ink);
`;

const Layout = styled(Column)`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 32px 48px;
  padding-block: 36px 150px;
  ${media.wide} {
    grid-template-columns: minmax(0, 1fr) minmax(0, 420px);
    align-items: start;
    padding-block: 48px 40px;
  }
  &[data-pictured] {
    padding-bottom: 108px;
    > :first-child {
      padding-block: 0;
    }
  }
`;

const Pitch = styled.div`
  h1 {
    font-size: clamp(34px, 5.1vw, 74px);
    line-height: 1.02;
    margin-bottom: 20px;
  }
  h1 span {
    display: block;
    color: var(--blush);
  }
  h1 + p {
    max-width: 52ch;
    margin-block: 0 28px;
  }
  a {
    flex-grow: 1;
    padding-inline: clamp(12px, 2vw, 22px);
  }
  ${media.medium} {
    a {
      flex-grow: 0;
    }
  }
  ${media.wide} {
    padding-block: 48px 180px;
  }
`;

const GateInWall = styled(Gate)`
  position: absolute;
  bottom: 0;
  left: calc(50% - 150px);
  width: 300px;
  ${media.wide} {
    left: calc(var(--gutter) + 4%);
    width: min(36%, 470px);
  }
`;

const Photograph = styled(Picture)`
  margin-top: 32px;
`;

export function Hero({ words }: { words: Home['hero'] }): ReactNode {
  const { eyebrow, title, emphasis, lede, buttons, picture, form } = words;
  return (
    <Night>
      <Layout data-pictured={picture ? '' : undefined}>
        <Pitch>
          {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
          <h1>
            {title} {emphasis && <span>{emphasis}</span>}
          </h1>
          {lede && <Lede>{lede}</Lede>}
          <Actions>
            <Buttons links={buttons} />
          </Actions>
          {picture && (
            <Photograph picture={picture} sizes="(min-width: 1024px) 730px, 100vw" loading="eager" />
          )}
        </Pitch>
        <FormCard {...form}>
          <LeadForm id="get-started" spec={HERO_FORM} topic="Getting started" />
        </FormCard>
        {!picture && <GateInWall />}
      </Layout>
    </Night>
  );
}

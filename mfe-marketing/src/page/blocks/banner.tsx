import { Actions, CheckList, Column, Eyebrow, Lede, media, onInk } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Gate } from '../../home/gate';
import { Buttons } from '../../parts/links';
import type { BlockProps } from '../block-views';
import type { PageData } from '../load-page.server';
import { FormSheet } from '../page-form';
import { WholePicture } from '../whole-picture';

const Night = styled.section`
  ${onInk}
  --eyebrow: var(--marigold);
  background:
    linear-gradient(var(--brick), var(--brick)) bottom / 100% 29px no-repeat,
    var(--battlement) left 0 bottom 28px / 22px 20px repeat-x,
    linear-gradient(100deg, var(--ink) 30%, rgb(var(--ink-rgb) / 25%)),
    var(--lattice) 0 0 / 40px var(--ink);
`;

const Layout = styled(Column)`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 32px 64px;
  padding-block: clamp(32px, 5vw, 72px) clamp(120px, 10vw, 144px);
  > svg {
    position: absolute;
    right: calc(50% - 110px);
    bottom: 0;
    width: 220px;
  }
  ${media.wide} {
    > svg {
      right: var(--gutter);
      width: 300px;
    }
    &[data-beside='true'] {
      grid-template-columns: minmax(0, 1fr) minmax(0, 440px);
      align-items: start;
      padding-bottom: 96px;
      > :first-child {
        align-self: center;
        padding-bottom: 88px;
      }
      > svg {
        left: var(--gutter);
        width: 360px;
      }
    }
    /* Beside a long form, the middle would be below the first screen. */
    &[data-long='true'] > :first-child {
      align-self: start;
      padding-top: 24px;
    }
  }
`;

const Pitch = styled.div`
  max-width: 900px;
  > :is(ul, div, img) {
    margin-top: 28px;
  }
  ul {
    --accent: var(--marigold);
    font-size: 17px;
    font-weight: 500;
  }
`;

export function Banner({ block, id, isFirst, page }: BlockProps<'banner', PageData>): ReactNode {
  const { eyebrow, title, lede, points, buttons, picture, hasForm } = block;
  const Heading = isFirst ? 'h1' : 'h2';
  const photograph = picture && (
    <WholePicture
      picture={picture}
      sizes={`(min-width: 1024px) ${hasForm ? 700 : 440}px, 100vw`}
      loading={isFirst ? 'eager' : 'lazy'}
    />
  );
  // A form that gives a file stays as it is.
  const form = (!page.form.download && page.demoForm) || page.form;
  const isLong = hasForm && form.spec.fields.length > 4;
  return (
    <Night>
      <Layout data-beside={hasForm || picture !== null} data-long={isLong}>
        <Pitch>
          {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
          <Heading>{title}</Heading>
          {lede && <Lede>{lede}</Lede>}
          {points.length > 0 && <CheckList items={points} />}
          {buttons.length > 0 && (
            <Actions>
              <Buttons links={buttons.map(({ label, href }) => ({ label, href: href ?? page.askHref }))} />
            </Actions>
          )}
          {hasForm && photograph}
        </Pitch>
        {hasForm ? <FormSheet id={id} form={form} /> : photograph}
        {isFirst && <Gate />}
      </Layout>
    </Night>
  );
}

import { media } from '@parkota/kit';
import styled from 'styled-components';

/** The form, then the preview: side by side, or on a narrow screen the preview over the form while it is asked for. */
export const Workbench = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 24px;
  > aside {
    position: fixed;
    inset: 0;
    z-index: 3;
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 6px 8px 8px;
    background: var(--sand);
  }
  ${media.belowWide} {
    /* Not display: none, under which a browser neither lays the page out nor keeps its scroll. */
    &[data-previewing='false'] > aside,
    &[data-previewing='true'] > div {
      visibility: hidden;
    }
  }
  ${media.wide} {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    > aside {
      position: sticky;
      top: 12px;
      height: calc(100vh - 24px);
      padding: 0;
    }
    [data-narrow] {
      display: none;
    }
  }
`;

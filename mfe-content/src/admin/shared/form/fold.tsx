import { Icon, SampleTag, Stack } from '@parkota/kit';
import { ChevronRight, CircleAlert } from 'lucide';
import { useId, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { useForm } from './form-context';
import { isWithin } from './schema';

const Head = styled.div`
  display: flex;
  align-items: center;
  > button:first-child {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 6px;
    min-width: 0;
    min-height: 48px;
    padding: 4px 0;
    border: 0;
    background: none;
    color: inherit;
    line-height: 1.3;
    text-align: start;
    > svg {
      flex: none;
      color: var(--accent);
    }
    &[aria-expanded='true'] > svg:first-child {
      transform: rotate(90deg);
    }
    > span:first-of-type {
      flex: 1;
      min-width: 0;
    }
    small {
      display: block;
      overflow: hidden;
      color: var(--soft);
      font-size: 14px;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
`;

/** Each level costs a phone ten pixels of its width, and no more. */
const Inside = styled(Stack)`
  gap: 16px;
  margin-bottom: 12px;
  padding: 4px 0 0 8px;
  border-left: 2px solid var(--line);
  &[hidden] {
    display: none;
  }
`;

interface FoldProps {
  path: string;
  label: string;
  /** Shown under the label while it is folded. */
  summary: string;
  /** A button at the end of its head, and what that shows under it. */
  toggle?: ReactNode;
  tools?: ReactNode;
  /** Whether a field is inside it. Without this, those under `path` are. */
  holds?: (path: string) => boolean;
  beginsOpen?: boolean;
  children: ReactNode;
}

/** A part of a form that opens. Its fields are not drawn until then, which keeps typing quick in a long one. */
export function Fold(props: FoldProps): ReactNode {
  const { path, label, summary, toggle, tools, children, holds = (inner) => isWithin(inner, path) } = props;
  const { target, faults, samples, isShort } = useForm();
  const id = useId();
  const isWanted = target !== undefined && holds(target.path);
  const isOpenAtFirst = Boolean(props.beginsOpen) || isShort || isWanted;
  const [state, setState] = useState({ isOpen: isOpenAtFirst, isDrawn: isOpenAtFirst, target });
  if (state.target !== target)
    setState(isWanted ? { isOpen: true, isDrawn: true, target } : { ...state, target });
  const { isOpen, isDrawn } = state;
  const hasFault = Object.keys(faults).some(holds);

  return (
    <div role="group" aria-label={label} data-path={path} data-fold>
      <Head>
        <button
          type="button"
          aria-expanded={isOpen}
          aria-controls={id}
          onClick={() => setState({ isOpen: !isOpen, isDrawn: true, target })}
        >
          <Icon icon={ChevronRight} />
          <span>
            <b>{label}</b> <SampleTag sample={samples.includes(path)} />
            {!isOpen && <small>{hasFault ? 'Something here needs mending' : summary}</small>}
          </span>
          {hasFault && !isOpen && <Icon icon={CircleAlert} />}
        </button>
        {toggle}
      </Head>
      {tools}
      <Inside id={id} hidden={!isOpen}>
        {isDrawn && children}
      </Inside>
    </div>
  );
}

import {
  Actions,
  ArrowLink,
  Button,
  ButtonLink,
  Card,
  CardLink,
  CheckList,
  Dialog,
  Icon,
  Stack,
  useHydrated,
  useWords,
} from '@parkota/kit';
import { useState, type ComponentProps, type MouseEvent, type ReactNode } from 'react';
import styled from 'styled-components';
import type { Corporate } from './kind.server';
import type { Subject } from './subjects';
import { CORPORATE_WORDS } from './words';

const Area = styled(Card)`
  --pad: 20px;
  height: 100%;
  gap: 6px;
  background: none;
  > svg {
    color: var(--accent);
  }
  h4 {
    font-size: 19px;
  }
  p {
    font-size: 15px;
    line-height: 1.4;
  }
`;

const Details = styled(Dialog)`
  && {
    max-height: 80vh;
  }
`;

interface AreaCardProps {
  area: Subject;
  words: Corporate['further'];
  /** Opens the request form, with this area chosen. */
  opener: ComponentProps<'a'>;
}

/** A card that opens the list of an area's courses, from which the visitor can go on to the request form. */
export function AreaCard({ area, words, opener }: AreaCardProps): ReactNode {
  const { close } = useWords(CORPORATE_WORDS);
  const [isOpen, setOpen] = useState(false);
  const isHydrated = useHydrated();
  const id = `area-${area.slug}`;

  function open(event: MouseEvent): void {
    event.preventDefault();
    setOpen(true);
  }

  function request(event: MouseEvent<HTMLAnchorElement>): void {
    setOpen(false);
    opener.onClick?.(event);
  }

  return (
    <li>
      <Area>
        <Icon icon={area.icon} size={28} />
        <h4>
          <CardLink href={`#${id}`} aria-haspopup="dialog" onClick={open}>
            {area.title}
          </CardLink>
        </h4>
        <p>{area.summary}</p>
      </Area>
      <Details id={id} title={area.title} open={isOpen} onOpenChange={setOpen}>
        <Stack>
          <CheckList items={area.programs} />
          <ArrowLink href={area.path}>{words.open}</ArrowLink>
          <Actions>
            <ButtonLink {...opener} onClick={request}>
              {words.request}
            </ButtonLink>
            {isHydrated ? (
              <Button $look="outline" onClick={() => setOpen(false)}>
                {close}
              </Button>
            ) : (
              <ButtonLink $look="outline" href="#closed">
                {close}
              </ButtonLink>
            )}
          </Actions>
        </Stack>
      </Details>
    </li>
  );
}

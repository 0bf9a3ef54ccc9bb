import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { useHref, useLinkClickHandler, type LinkProps } from 'react-router-dom';

const ABSOLUTE = /^([a-z][a-z\d+.-]*:|\/\/)/i;
/** What only a data router or the framework mode would act on. */
const IDLE_PROPS = /^(discover|prefetch|preventScrollReset|viewTransition|defaultShouldRevalidate|mask)$/;

/** React Router's link, made of its own hooks. The ready-made one costs every visitor 4 KB for its framework mode. */
export function Link(props: LinkProps & Pick<ComponentProps<'a'>, 'ref'>): ReactNode {
  const { to, replace, state, relative, reloadDocument, onClick, children, ...rest } = props;
  const absolute = typeof to === 'string' && ABSOLUTE.test(to) ? to : undefined;
  const path = absolute ? '/' : to;
  const href = useHref(path, { relative });
  const follow = useLinkClickHandler(path, { replace, state, relative, target: rest.target });

  function handleClick(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event);
    if (!event.defaultPrevented && !reloadDocument && !absolute) follow(event);
  }

  const attributes = Object.fromEntries(Object.entries(rest).filter(([name]) => !IDLE_PROPS.test(name)));
  return (
    <a {...attributes} href={absolute ?? href} onClick={handleClick}>
      {children}
    </a>
  );
}

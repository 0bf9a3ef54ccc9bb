import type { LinkTarget } from '@parkota/api-contract';
import { TextField, useSite } from '@parkota/kit';
import { useId, useState, type ReactNode } from 'react';
import { useRead } from '../api/queries';
import type { FieldProps } from './schema';
import { useText } from './text-fields';

function describe({ title, status, endsOn }: NonNullable<LinkTarget['page']>, today: string): string {
  if (status !== 'published') return `“${title}” is not on the site, so this is left out until it is.`;
  return endsOn && endsOn < today ? `“${title}” has ended, so this is left out.` : `Opens “${title}”.`;
}

/** Offers the site's own pages, takes any other address too, and says where it leads. */
export function LinkField(field: FieldProps): ReactNode {
  const id = useId();
  const { today } = useSite();
  const text = useText(field);
  const href = text.value.trim();
  const [isTyping, setIsTyping] = useState(false);
  const pages = useRead('GET /api/documents').data?.items ?? [];
  const listed = pages.find(({ path }) => path === href);
  // Half an address is not yet a mistake, so it is judged when the field is left.
  const isAsked = href !== '' && !listed && !isTyping;
  const answer = useRead('GET /api/documents/link', { query: { href }, enabled: isAsked });
  const target = isAsked && !answer.isPlaceholderData ? answer.data : undefined;
  const page = listed ?? target?.page;
  return (
    <>
      <TextField
        {...text}
        hint={page ? describe(page, today) : text.hint}
        error={text.error ?? target?.fault ?? undefined}
        onInput={() => setIsTyping(true)}
        onBlur={() => setIsTyping(false)}
        list={id}
        inputMode="url"
        autoCapitalize="none"
        autoComplete="off"
      />
      <datalist id={id}>
        {pages.map(
          ({ path, title }) =>
            path && (
              <option key={path} value={path}>
                {title}
              </option>
            ),
        )}
      </datalist>
    </>
  );
}

/** An earlier import gave a page's short link a redirect only if the page was public. */
export const awaitedPages = `
  alter table imported_items add column is_awaited boolean not null default false;
  update imported_items set is_awaited = true
  where document_id is not null
    and exists (select from redirects where "from" = '/?page_id=' || substring(key from ' (\\d+)$'));
`;

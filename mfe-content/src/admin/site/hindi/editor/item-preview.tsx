import type { Item, Translation } from '@parkota/api-contract';
import type { ApiError } from '@parkota/api-contract/client';
import { useSite } from '@parkota/kit';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { queries } from '../../../shared/api/queries';
import { Loaded } from '../../../shared/ui/states';
import { itemSubject } from '../../writing/item-subject';
import { BULLETIN_SPEC } from '../../writing/kinds/bulletin-page';
import type { ItemSpec } from '../../writing/kinds/item-spec';
import { POST_SPEC } from '../../writing/kinds/post-page';
import { TOPIC_SPEC } from '../../writing/kinds/topic-page';

/** Without Hindi of their own, these give way to the Hindi title and first words. */
const SEARCH_FIELDS = new Set(['searchTitle', 'searchDescription']);

const Paper = styled.div`
  flex: 1;
  padding: 16px;
  overflow-y: auto;
  border-radius: var(--radius-card);
  box-shadow: 0 0 0 1px var(--line);
`;

function Drawn<Stored extends Item>({
  spec,
  hindi,
}: {
  spec: ItemSpec<Stored>;
  hindi: Translation;
}): ReactNode {
  const { timeZone } = useSite();
  const query = useQuery<Stored, ApiError>(
    { queryKey: [spec.kind, hindi.id], queryFn: () => spec.read(hindi.id) },
    queries,
  );
  const words = Object.fromEntries(
    hindi.texts.map(({ key, text, fallback, english }) => [
      key,
      text || (SEARCH_FIELDS.has(key) ? '' : fallback || english),
    ]),
  );
  return (
    <Paper lang="hi" tabIndex={0}>
      <Loaded query={query}>
        {(item) => (
          <spec.Preview
            data={{ ...itemSubject(spec, item.id, timeZone).dataOf(item), ...words }}
            date={item.createdAt}
            path={hindi.path}
          />
        )}
      </Loaded>
    </Paper>
  );
}

/** A post, a bulletin or a topic as its own editor previews it, with the words of the Hindi draft. */
export function ItemPreview({ hindi }: { hindi: Translation }): ReactNode {
  if (hindi.subject === 'posts') return <Drawn spec={POST_SPEC} hindi={hindi} />;
  if (hindi.subject === 'bulletins') return <Drawn spec={BULLETIN_SPEC} hindi={hindi} />;
  return <Drawn spec={TOPIC_SPEC} hindi={hindi} />;
}

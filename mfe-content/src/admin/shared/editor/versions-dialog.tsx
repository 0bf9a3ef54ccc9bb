import type { ItemVersion } from '@parkota/api-contract';
import type { ApiError } from '@parkota/api-contract/client';
import { isSame, type Data } from '@parkota/contract/documents';
import { Button, Dialog, Icon, Stack, Tag } from '@parkota/kit';
import { useQuery } from '@tanstack/react-query';
import { ChevronDown } from 'lucide';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { queries, type Query } from '../api/queries';
import { Hint } from '../form/notes';
import { valueAt } from '../form/schema';
import { Moment } from '../ui/moment';
import { Loaded } from '../ui/states';
import type { Editing } from './editing';
import { ValueView } from './value-view';

export const WideDialog = styled(Dialog)`
  width: min(100% - 16px, 840px);
`;

const Entry = styled.details`
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
  summary {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 12px;
    padding-block: 10px;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 14px;
  }
  button {
    margin-block: 12px;
  }
  &[open] summary svg {
    transform: rotate(180deg);
  }
`;

interface VersionProps<Stored> {
  editing: Editing<Stored>;
  /** The fields that a version holds. Any others stay as they are in the form. */
  read: (version: number) => Promise<Data>;
  onClose: () => void;
}

function Version<Stored>({
  editing,
  read,
  onClose,
  version,
}: VersionProps<Stored> & { version: number }): ReactNode {
  const { name, schema } = editing.subject;
  const query = useQuery<Data, ApiError>(
    { queryKey: ['version', name, version], queryFn: () => read(version) },
    queries,
  );
  return (
    <Loaded query={query}>
      {(words) => {
        const { data } = editing.state;
        const restored = { ...data, ...words };
        if (isSame(restored, data))
          return <Hint style={{ marginBottom: 12 }}>This is what the form holds now.</Hint>;
        return (
          <>
            <Hint>Where it differs from the form:</Hint>
            <ValueView
              schema={schema}
              value={restored}
              isShown={(path) => !isSame(valueAt(restored, path), valueAt(data, path))}
            />
            <Button
              onClick={() => {
                editing.replace(restored);
                onClose();
              }}
            >
              Restore this version
            </Button>
          </>
        );
      }}
    </Loaded>
  );
}

export function VersionsDialog<Stored>({
  versions,
  ...props
}: VersionProps<Stored> & { versions: Query<ItemVersion[]> }): ReactNode {
  const [opened, setOpened] = useState<number[]>([]);
  return (
    <WideDialog id="versions" title="Versions" open onOpenChange={props.onClose}>
      <Stack>
        <p>
          Restoring puts a version's words in the form. The site changes only when you save or publish them.
        </p>
        <Loaded query={versions}>
          {(all) => (
            <div>
              {all.length === 0 && (
                <Hint>There is none yet. One is kept each time that you save or publish.</Hint>
              )}
              {all.map(({ version, title, savedAt, savedBy }, place) => (
                <Entry key={version} name="version" onToggle={() => setOpened((last) => [...last, version])}>
                  <summary>
                    <span>
                      <b>
                        Version {version}
                        {title && ':'}
                      </b>{' '}
                      {title} {place === 0 && <Tag>Latest</Tag>}
                      <small>
                        <Moment at={savedAt} />
                        {savedBy && `, by ${savedBy}`}
                      </small>
                    </span>
                    <Icon icon={ChevronDown} />
                  </summary>
                  {opened.includes(version) && <Version {...props} version={version} />}
                </Entry>
              ))}
            </div>
          )}
        </Loaded>
      </Stack>
    </WideDialog>
  );
}

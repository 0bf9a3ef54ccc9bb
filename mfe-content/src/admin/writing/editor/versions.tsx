import type { ItemWords } from '@parkota/api-contract';
import type { ItemKind } from '@parkota/api-contract/rules/publishing';
import { Button, Icon, Stack, Tag } from '@parkota/kit';
import { ChevronDown } from 'lucide';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../../api/queries';
import { Loaded } from '../../ui/states';
import { Moment } from '../../ui/moment';
import { Words } from './words';

const Entry = styled.details`
  border-top: 1px solid var(--line);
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

interface VersionsProps {
  kind: ItemKind;
  id: number;
  onRestore: (words: ItemWords) => void;
}

function Version({ kind, id, version, onRestore }: VersionsProps & { version: number }): ReactNode {
  return (
    <Loaded query={useRead(`GET /api/${kind}/{id}/versions/{version}`, { params: { id, version } })}>
      {(words) => (
        <>
          <Words words={words} />
          <Button onClick={() => onRestore(words)}>Restore this version</Button>
        </>
      )}
    </Loaded>
  );
}

export function Versions({ kind, id, onRestore }: VersionsProps): ReactNode {
  const [opened, setOpened] = useState<number[]>([]);
  return (
    <Stack>
      <p>Restoring puts a version's words in the form. The site changes only when you save.</p>
      <Loaded query={useRead(`GET /api/${kind}/{id}/versions`, { params: { id } })}>
        {(versions) => (
          <div>
            {versions.map(({ version, title, savedAt, savedBy }, place) => (
              <Entry key={version} name="version" onToggle={() => setOpened((last) => [...last, version])}>
                <summary>
                  <span>
                    <b>Version {version}:</b> {title} {place === 0 && <Tag>Latest</Tag>}
                    <small>
                      <Moment at={savedAt} />
                      {savedBy && `, by ${savedBy}`}
                    </small>
                  </span>
                  <Icon icon={ChevronDown} />
                </summary>
                {opened.includes(version) && <Version {...{ kind, id, version, onRestore }} />}
              </Entry>
            ))}
          </div>
        )}
      </Loaded>
    </Stack>
  );
}

import type { Role } from '@parkota/api-contract';
import { Button, media, Notice } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../api/queries';
import { send } from '../api/send';
import { Confirm } from '../ui/confirm';

const Banner = styled(Notice)`
  main > & {
    margin: clamp(16px, 2vw, 28px) clamp(16px, 2vw, 28px) 0;
  }
  button {
    margin-top: 10px;
  }
  ${media.belowWide} {
    main > & {
      margin: 0;
      padding: 4px 8px 4px 16px;
      border-width: 0 0 1px;
      border-radius: 0;
      font-size: 13px;
      line-height: 1.25;
    }
    > svg,
    p span {
      display: none;
    }
    > div {
      display: flex;
      flex: 1;
      justify-content: space-between;
      align-items: center;
      gap: 8px;
    }
    button {
      flex: none;
      min-height: 44px;
      margin: 0;
      padding: 0 10px;
      font-size: 13px;
    }
  }
`;

/** Stands above every admin page of a restored site, until the owner says that it is the live one. */
export function RestoredNotice({ role }: { role: Role }): ReactNode {
  const { data } = useRead('GET /api/restored');
  const [isAsking, setAsking] = useState(false);
  if (!data?.isUnconfirmed) return null;
  return (
    <>
      <Banner tone="info">
        <p>
          <b>This site was restored from a backup.</b> It <span>stores enquiries, but </span>sends nothing
          <span>
            {' '}
            and removes no backup until {role === 'owner' ? 'you confirm' : 'the owner confirms'} that it is
            the live one
          </span>
          .
        </p>
        {role === 'owner' && <Button onClick={() => setAsking(true)}>This is the live site</Button>}
      </Banner>
      {isAsking && (
        <Confirm
          title="Is this the live site?"
          action="Confirm and start sending"
          onConfirm={() => send('POST /api/restored/confirm')}
          onClose={() => setAsking(false)}
        >
          All the mail, pushes and other messages that have waited go out at once, to staff and to leads. If
          this is a rehearsal, or the original site is still running, cancel: people would get them twice.
        </Confirm>
      )}
    </>
  );
}

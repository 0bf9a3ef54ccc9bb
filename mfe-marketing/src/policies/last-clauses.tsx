import { SampleTag, telLink, usePath, useSite } from '@parkota/kit';
import type { ReactNode } from 'react';
import type { Policy } from './fields.server';

interface WaysProps {
  labels: Policy['labels'];
  email: string;
  phone?: string;
  /** The settings that are still samples, when these two come from the settings. */
  samples?: string[];
  children?: ReactNode;
}

function WaysToReach({ labels, email, phone, samples = [], children }: WaysProps): ReactNode {
  return (
    <ul>
      {email && (
        <li>
          {labels.write} <a href={`mailto:${email}`}>{email}</a>{' '}
          <SampleTag sample={samples.includes('email')} />
        </li>
      )}
      {phone && (
        <li>
          {labels.call} <a href={telLink(phone)}>{phone}</a>{' '}
          <SampleTag sample={samples.includes('phones.0')} />
        </li>
      )}
      {children}
    </ul>
  );
}

/** Where a dispute goes, who hears a complaint, and how to reach the company. */
export function LastClauses({ policy }: { policy: Policy }): ReactNode {
  const { jurisdiction, grievanceOfficer: officer, contact, labels } = policy;
  const { email, phones, samples, sampleRows } = useSite();
  const contactPath = usePath('/contact');
  return (
    <>
      {jurisdiction && (
        <>
          <h2>{labels.jurisdiction}</h2>
          <p>{`${labels.courts} ${jurisdiction}.`}</p>
        </>
      )}
      {officer.name && (
        <>
          <h2>{labels.officer}</h2>
          <p>{officer.name}</p>
          <WaysToReach labels={labels} {...officer} />
        </>
      )}
      <h2>{contact.heading}</h2>
      <p>{contact.text}</p>
      <WaysToReach labels={labels} email={email} phone={phones[0]} samples={[...samples, ...sampleRows]}>
        {contactPath && (
          <li>
            <a href={contactPath}>{labels.form}</a>
          </li>
        )}
      </WaysToReach>
    </>
  );
}

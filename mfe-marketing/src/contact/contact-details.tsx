import type { Site } from '@parkota/contract';
import { ExternalLink, Icon, SampleTag, telLink, useSite } from '@parkota/kit';
import { Clock, Mail, MapPin, Phone, type IconNode } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Contact } from './fields.server';

const Details = styled.dl`
  display: grid;
  gap: 24px;
  > div {
    position: relative;
    padding-left: 40px;
  }
  dt {
    font-weight: 700;
  }
  svg {
    position: absolute;
    left: 0;
    color: var(--accent);
  }
  dd {
    color: var(--soft);
  }
  a {
    display: inline-block;
    margin-right: 20px;
    padding-block: 9px;
  }
  dd:has(a) {
    margin-block: -9px;
  }
  p span {
    display: inline-block;
  }
`;

function Detail({
  icon,
  label,
  sample = false,
  children,
}: {
  icon: IconNode;
  label: string;
  sample?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <div>
      <dt>
        <Icon icon={icon} size={24} />
        {label} <SampleTag sample={sample} />
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

function Hours({ hours }: Pick<Site, 'hours'>): ReactNode {
  return hours.map(({ days, time }) => (
    <p key={days}>
      {days}: <span>{time}</span>
    </p>
  ));
}

export function ContactDetails({ labels }: Pick<Contact['details'], 'labels'>): ReactNode {
  const { phones, email, addresses, hours, samples, sampleRows } = useSite();
  return (
    <Details>
      <Detail icon={Phone} label={labels.phone} sample={samples.includes('phones')}>
        {phones.map((phone) => (
          <a key={phone} href={telLink(phone)}>
            {phone}
          </a>
        ))}
      </Detail>
      <Detail icon={Mail} label={labels.email} sample={samples.includes('email')}>
        <a href={`mailto:${email}`}>{email}</a>
      </Detail>
      {addresses.map(({ label, address, mapLink, hours: own }, at) => (
        <Detail key={at} icon={MapPin} label={label} sample={sampleRows.includes(`addresses.${at}`)}>
          <address>{mapLink ? <ExternalLink href={mapLink}>{address}</ExternalLink> : address}</address>
          <Hours hours={own} />
        </Detail>
      ))}
      {hours.length > 0 && (
        <Detail icon={Clock} label={labels.hours} sample={samples.includes('hours')}>
          <Hours hours={hours} />
        </Detail>
      )}
    </Details>
  );
}

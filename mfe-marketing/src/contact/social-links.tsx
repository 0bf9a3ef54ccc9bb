import { Actions, ExternalButtonLink, Icon, SampleTag, Stack, useSite } from '@parkota/kit';
import { ArrowUpRight } from 'lucide';
import type { ReactNode } from 'react';

export function SocialLinks({ title }: { title: string }): ReactNode {
  const { socialLinks, samples } = useSite();
  if (socialLinks.length === 0) return null;
  return (
    <Stack>
      <h3>
        {title} <SampleTag sample={samples.includes('socialLinks')} />
      </h3>
      <Actions>
        {socialLinks.map(({ label, url }) => (
          <ExternalButtonLink key={label + url} $look="outline" href={url}>
            {label} <Icon icon={ArrowUpRight} size={16} />
          </ExternalButtonLink>
        ))}
      </Actions>
    </Stack>
  );
}

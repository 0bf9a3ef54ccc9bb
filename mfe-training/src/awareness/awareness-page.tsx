import { definePage, metaOf, type PageProps } from '@parkota/contract';
import {
  Band,
  BandHeader,
  ButtonLink,
  Card,
  CheckList,
  ExternalButtonLink,
  ExternalLink,
  FormCard,
  Grid,
  Icon,
  LeadForm,
  PageBanner,
  Prose,
  RichText,
  Split,
  Stack,
  Steps,
  useSite,
  useChatLink,
} from '@parkota/kit';
import { ArrowUpRight } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ArchIcon } from '../parts/arch-icon';
import { AWARENESS_FORM } from '../parts/forms';
import { ScrollButton } from '../parts/scroll-button';
import type { Awareness } from './kind.server';
import { ScamMessage } from './scam-message';

const Topic = styled(Card)`
  --pad: clamp(20px, 3vw, 36px);
  gap: 20px;
  overflow-wrap: anywhere;
  h2 {
    font-size: clamp(26px, 2.4vw, 32px);
  }
  h3 {
    font-size: 20px;
  }
  > a {
    margin-top: auto;
  }
  li p {
    color: var(--soft);
  }
`;

const Threat = styled.li`
  display: flex;
  gap: 16px;
  h3 {
    margin-bottom: 4px;
  }
`;

const ResourceLink = styled(ExternalLink)`
  display: flex;
  align-items: center;
  gap: 6px;
  min-height: 44px;
  font-weight: 600;
  line-height: 1.3;
`;

function Basics({ why, threats, tips }: Awareness): ReactNode {
  return (
    <Band>
      <Stack $gap={24}>
        <Topic>
          <Split $columns="1fr 2fr">
            <h2>{why.title}</h2>
            <Prose>
              <RichText nodes={why.text} />
            </Prose>
          </Split>
        </Topic>
        <Grid $min={420}>
          <Topic>
            <h2>{threats.title}</h2>
            <Stack as="ul" $gap={28}>
              {threats.entries.map(({ title, text, icon }, index) => (
                <Threat key={index}>
                  <ArchIcon icon={icon} />
                  <div>
                    <h3>{title}</h3>
                    <p>{text}</p>
                  </div>
                </Threat>
              ))}
            </Stack>
          </Topic>
          <Topic>
            <h2>{tips.title}</h2>
            <Steps steps={tips.entries} />
          </Topic>
        </Grid>
      </Stack>
    </Band>
  );
}

function Further({ title: pageTitle, resources, quiz, forum }: Awareness): ReactNode {
  const { communityLink } = useSite();
  const chat = useChatLink(pageTitle);
  return (
    <Band tone="ink">
      <Grid $min={420}>
        {resources.entries.length > 0 && (
          <Topic>
            <h2>{resources.title}</h2>
            <Stack as="ul" $gap={28}>
              {resources.entries.map(({ title, text, link }, index) => (
                <li key={index}>
                  <ResourceLink href={link ?? undefined}>
                    {title} <Icon icon={ArrowUpRight} size={18} />
                  </ResourceLink>
                  <p>{text}</p>
                </li>
              ))}
            </Stack>
          </Topic>
        )}
        <Stack $gap={24}>
          {quiz.button.link && (
            <Topic>
              <h2>{quiz.title}</h2>
              <p>{quiz.text}</p>
              <ButtonLink href={quiz.button.link}>{quiz.button.label}</ButtonLink>
            </Topic>
          )}
          <Topic>
            <h2>{forum.title}</h2>
            <p>{forum.text}</p>
            <ExternalButtonLink $look="outline" href={communityLink ?? chat}>
              {forum.button}
            </ExternalButtonLink>
          </Topic>
        </Stack>
      </Grid>
    </Band>
  );
}

function AwarenessPage({ data: words }: PageProps<Awareness>): ReactNode {
  const { session } = words;
  return (
    <>
      <PageBanner {...words} aside={words.scam.message.length > 0 && <ScamMessage {...words} />}>
        <ScrollButton to="register">{session.button}</ScrollButton>
      </PageBanner>
      <Basics {...words} />
      <Further {...words} />
      <Band id="register" tabIndex={-1}>
        <Split $align="center">
          <div>
            <BandHeader {...session} />
            <CheckList items={session.topics} />
          </div>
          <FormCard title={session.form}>
            <LeadForm
              id="registration"
              spec={AWARENESS_FORM}
              topic={session.topic}
              interests={['security-awareness']}
            />
          </FormCard>
        </Split>
      </Band>
    </>
  );
}

export const page = definePage<Awareness>({
  load: ({ documents }) => documents.own<Awareness>(),
  meta: metaOf,
  Component: AwarenessPage,
});

// Each function is an example in docs/team/kit.md, under its comment. Here the compiler keeps it true.
import type { RichNode, SiteLists, UploadedPicture } from '@parkota/contract';
import { Phone, Shield, X } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import {
  Actions,
  ArchArt,
  ArrowLink,
  Band,
  BandHeader,
  BatchList,
  BOOK_NOW_FORM,
  Brand,
  Button,
  ButtonLink,
  Card,
  CardLink,
  Checkbox,
  CheckList,
  Column,
  cutText,
  defineForms,
  Dialog,
  DownloadLink,
  ExternalButtonLink,
  ExternalLink,
  Eyebrow,
  field,
  Figures,
  formatDate,
  formatDay,
  FormCard,
  Grid,
  Icon,
  IconButton,
  LeadForm,
  LeadPopup,
  Lede,
  media,
  Notice,
  onInk,
  PageBanner,
  paletteAt,
  Picture,
  Prose,
  RichText,
  SampleTag,
  SelectField,
  Split,
  Stack,
  Steps,
  Tag,
  telLink,
  Testimonials,
  TextArea,
  TextField,
  useHydrated,
  useKept,
  useChatLink,
  usePath,
  useSite,
  useSlideshow,
  useSwipe,
  visuallyHidden,
  whatsappLink,
  type LeadFormSpec,
} from './index';

/** The top of a page */
export function Top(): ReactNode {
  const { whatsapp, emergencyPhone } = useSite();
  const contact = usePath('/contact');
  return (
    <PageBanner
      eyebrow="Labs"
      title="Learn by breaking"
      lede="Six labs, each an afternoon."
      aside={<ArchArt icon={Shield} palette={paletteAt(1)} />}
    >
      {contact && <ButtonLink href={contact}>Ask us</ButtonLink>}
      <ExternalButtonLink href={useChatLink('Labs')}>Chat with us</ExternalButtonLink>
      {emergencyPhone && (
        <ButtonLink $look="outline" href={telLink(emergencyPhone)}>
          <Icon icon={Phone} /> Call
        </ButtonLink>
      )}
      <ExternalButtonLink $look="quiet" href={whatsappLink(whatsapp, 'About the labs')}>
        WhatsApp
      </ExternalButtonLink>
    </PageBanner>
  );
}

/** A band of cards */
export function Cards({ events }: SiteLists): ReactNode {
  return (
    <Band tone="white">
      <BandHeader title="Coming up">
        <ArrowLink href="/events">All events</ArrowLink>
      </BandHeader>
      <Grid $min={280}>
        {events.map(({ id, title, date, description, sample }) => (
          <Card key={id}>
            <Tag>{formatDay(date)}</Tag>
            <h3>
              <CardLink href="/events">{title}</CardLink> <SampleTag sample={sample} />
            </h3>
            <p>{cutText(description, 120)}</p>
          </Card>
        ))}
      </Grid>
    </Band>
  );
}

/** Words beside a picture */
export function Article({
  body,
  picture,
  at,
}: {
  body: RichNode[];
  picture: UploadedPicture;
  at: string;
}): ReactNode {
  return (
    <Column>
      <Split $align="center">
        <Stack $gap={16}>
          <Eyebrow>{formatDate(at, useSite().timeZone)}</Eyebrow>
          <Lede>What a lab is like.</Lede>
          <Prose>
            <RichText nodes={body} />
          </Prose>
          <CheckList items={['A laptop is provided', 'In Hindi and English']} />
          <Steps steps={[{ title: 'Book', text: 'Choose a day.' }]} />
          <Actions>
            <DownloadLink href="/labs/plan.pdf">The plan, as a PDF</DownloadLink>
            <ExternalLink href="https://www.cert-in.org.in">CERT-In</ExternalLink>
          </Actions>
        </Stack>
        <Picture picture={picture} sizes="(min-width: 1024px) 50vw, 100vw" />
      </Split>
    </Column>
  );
}

/** The owner's lists */
export function Proof({ batches, testimonials }: SiteLists): ReactNode {
  return (
    <Band>
      <Brand />
      <Figures />
      <BatchList batches={batches} />
      <Testimonials testimonials={testimonials} />
    </Band>
  );
}

/** Lead forms */
export function Enquire(): ReactNode {
  const spec: LeadFormSpec = {
    form: 'labs',
    fields: [field('name'), field('phone'), field('message', { optional: true })],
    submit: 'Send',
    messages: { success: 'We will call you back.', failure: 'That was not sent. Please try again.' },
  };
  return (
    <>
      <FormCard title="Ask about a lab">
        <LeadForm id="ask" spec={spec} interests={['ethical-hacking']} />
      </FormCard>
      <LeadPopup id="book" title="Book a seat" spec={BOOK_NOW_FORM}>
        {(opener) => <ButtonLink {...opener}>Book now</ButtonLink>}
      </LeadPopup>
    </>
  );
}

/** A form that the owner can edit */
export function editableForm(spec: LeadFormSpec): ReturnType<typeof defineForms> {
  // Exported as `kind` from a *.server.ts file, and named among the section's `kinds`.
  return defineForms('Lab form', [{ title: 'Form under every lab', shownAt: '/labs', spec }]);
}

/** A dialog with fields */
export function Filter(): ReactNode {
  const [isOpen, setIsOpen] = useKept('filter-is-open', false);
  return (
    <>
      <Button disabled={!useHydrated()} onClick={() => setIsOpen(true)}>
        Filter
      </Button>
      <Dialog id="filter" title="Filter the labs" open={isOpen} onOpenChange={setIsOpen}>
        <Notice tone="info">Nothing here is sent to us.</Notice>
        <TextField label="City" hint="Such as Jaipur." />
        <TextArea label="Notes" />
        <SelectField label="Level">
          <option>Beginner</option>
        </SelectField>
        <Checkbox label="Weekends only" />
        <IconButton aria-label="Clear">
          <Icon icon={X} />
        </IconButton>
      </Dialog>
    </>
  );
}

/** A slideshow */
export function Slides({ captions }: { captions: string[] }): ReactNode {
  const { index, show } = useSlideshow(captions.length, 5000);
  return <p {...useSwipe((step) => show(index + step))}>{captions[index]}</p>;
}

/** Styles of your own */
export const DarkCard = styled(Card)`
  ${onInk}
  background: var(--ink);
  h2 {
    ${visuallyHidden}
  }
  ${media.wide} {
    flex-direction: row;
  }
`;

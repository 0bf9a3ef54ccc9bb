import type { SettingName, SiteSettings } from '@parkota/api-contract';
import { Grid, Stack } from '@parkota/kit';
import type { ReactNode } from 'react';
import { LongText, PictureChoice, Text } from '../fields/controls';
import { Rows } from '../fields/rows';
import { at, orNone, type Slot } from '../fields/slot';

type Editor<Name extends SettingName> = (slot: Slot<SiteSettings[Name]>, label: string) => ReactNode;

const LINK = { type: 'url', placeholder: 'https://' };

/** Some browsers still list India's zone by its old name. */
const timeZones = (): string[] =>
  Intl.supportedValuesOf?.('timeZone').map((zone) => zone.replace('Calcutta', 'Kolkata')) ?? [];

/** The controls of each setting. A setting without an entry does not compile. */
export const EDITORS: { [Name in SettingName]: Editor<Name> } = {
  name: (slot, label) => (
    <Text {...{ slot, label }} hint="In the header, and at the end of every page's title." />
  ),
  logo: (slot, label) => (
    <PictureChoice {...{ slot, label }} hint="Beside the name. A square mark works best." />
  ),
  timeZone: (slot, label) => (
    <>
      <Text
        {...{ slot, label }}
        list="time-zones"
        hint="Every date on the site and in the admin is in this zone."
      />
      <datalist id="time-zones">
        {timeZones().map((zone) => (
          <option key={zone}>{zone}</option>
        ))}
      </datalist>
    </>
  ),
  phones: (slot) => (
    <Rows slot={slot} noun="phone number" blank="" min={1} max={2}>
      {(row, number) => <Text slot={row} type="tel" label={number === 1 ? 'Main phone' : 'Second phone'} />}
    </Rows>
  ),
  whatsapp: (slot, label) => (
    <Text {...{ slot, label }} type="tel" hint="The button on every page opens a chat with it." />
  ),
  emergencyPhone: (slot, label) => (
    <Text
      slot={orNone(slot)}
      label={label}
      type="tel"
      hint="Optional. The incident pages show it, so give one that is always answered."
    />
  ),
  email: (slot, label) => <Text {...{ slot, label }} type="email" />,
  addresses: (slot) => (
    <Rows slot={slot} noun="address" blank={{ label: '', address: '' }} max={6}>
      {(row) => (
        <>
          <Text slot={at(row, 'label')} label="Label" />
          <LongText slot={at(row, 'address')} label="Address" rows={3} />
        </>
      )}
    </Rows>
  ),
  hours: (slot) => (
    <Rows slot={slot} noun="line" blank={{ days: '', time: '' }} max={7}>
      {(row) => (
        <>
          <Text slot={at(row, 'days')} label="Days" />
          <Text slot={at(row, 'time')} label="Time" />
        </>
      )}
    </Rows>
  ),
  socialLinks: (slot) => (
    <Rows slot={slot} noun="social link" blank={{ label: '', url: '' }} max={8}>
      {(row) => (
        <>
          <Text slot={at(row, 'label')} label="Network" />
          <Text slot={at(row, 'url')} label="Link" {...LINK} />
        </>
      )}
    </Rows>
  ),
  communityLink: (slot, label) => (
    <Text
      slot={orNone(slot)}
      label={label}
      {...LINK}
      hint="Optional. Without it, the forum button opens the WhatsApp chat."
    />
  ),
  products: (slot) => (
    <Rows slot={slot} noun="product" blank={{ title: '', description: '', url: null }} max={8}>
      {(row) => (
        <>
          <Text slot={at(row, 'title')} label="Title" />
          <Text
            slot={orNone(at(row, 'url'))}
            label="Link"
            {...LINK}
            hint='Without one it is "Coming Soon".'
          />
          <LongText slot={at(row, 'description')} label="Description" rows={2} />
        </>
      )}
    </Rows>
  ),
  figures: (slot) => (
    <Stack>
      <Grid $min={160}>
        <Text slot={at(slot, 'students')} label="Students trained" />
        <Text slot={at(slot, 'clients')} label="Corporate clients" />
        <Text slot={at(slot, 'placement')} label="Placement rate" />
        <Text slot={at(slot, 'labs')} label="Lab access" />
        <Text slot={at(slot, 'rating')} label="Rating" />
      </Grid>
      <LongText
        slot={at(slot, 'note')}
        label="What the figures rest on"
        rows={2}
        hint="Shown under them: who was counted, and over which period. An empty figure is left out of the site."
      />
    </Stack>
  ),
};

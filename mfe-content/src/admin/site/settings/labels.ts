import type { SettingName } from '@parkota/api-contract';

export const SETTING_LABELS: Record<SettingName, string> = {
  name: 'Site name',
  logo: 'Logo',
  logoStandsAlone: 'Logo without the name',
  colours: 'Colours',
  phones: 'Phone numbers',
  whatsapp: 'WhatsApp number',
  emergencyPhone: 'Emergency number',
  email: 'Email address',
  addresses: 'Addresses',
  hours: 'Opening hours',
  socialLinks: 'Social links',
  products: 'Products',
  communityLink: 'Community link',
  googleVerification: 'Search Console verification code',
  reviewLink: 'Link for reviews',
  timeZone: 'Time zone',
  figures: 'Figures',
};

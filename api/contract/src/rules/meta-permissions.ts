/** What a Page token needs for Meta's lead ads. */
export const LEAD_ADS_PERMISSIONS = [
  'leads_retrieval',
  'pages_manage_metadata',
  'pages_show_list',
  'pages_read_engagement',
  'pages_manage_ads',
  'ads_management',
];

// A WordPress export, as its Tools screen writes one.

export const OLD_SITE = 'https://old.example';

const element = (name: string, text: unknown) => `<${name}><![CDATA[${String(text)}]]></${name}>`;

export function oldItem(id: number, given: Record<string, string> = {}) {
  const { title = `Post ${id}`, name = `post-${id}`, html = 'Words', more = '', ...rest } = given;
  const { link = `${OLD_SITE}/2024/05/${name}/`, ...own } = rest;
  const fields = {
    post_id: id,
    post_name: name,
    post_type: 'post',
    status: 'publish',
    post_date_gmt: '2024-05-06 07:08:09',
    ...own,
  };
  return `<item>${element('title', title)}<link>${link}</link>${element('dc:creator', 'meera')}${element('content:encoded', html)}
    ${Object.entries(fields)
      .map(([key, value]) => element(`wp:${key}`, value))
      .join('')}${more}</item>`;
}

export const oldMeta = (key: string, value: string) =>
  `<wp:postmeta>${element('wp:meta_key', key)}${element('wp:meta_value', value)}</wp:postmeta>`;

export const wordpressExport = (...items: string[]) =>
  Buffer.from(`<?xml version="1.0" encoding="UTF-8" ?>
<rss version="2.0" xmlns:wp="http://wordpress.org/export/1.2/"><channel>
<link>${OLD_SITE}</link><wp:wxr_version>1.2</wp:wxr_version>
<wp:author>${element('wp:author_login', 'meera')}${element('wp:author_display_name', 'Meera Joshi')}</wp:author>
${items.join('\n')}
</channel></rss>`);

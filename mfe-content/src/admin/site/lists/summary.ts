import type { Picture } from '@parkota/api-contract';
import { isPrice, type Data } from '@parkota/contract/documents';
import { formatDay, formatRupees, formatTime } from '@parkota/kit';
import { asText, fieldsOf, type FormField } from '../../shared/form/schema';
import { isPicture } from '../../shared/form/upload-fields';

export interface Summary {
  title: string;
  detail: string;
  picture: Picture | undefined;
}

/** An item in its list: its first line of text as a title, and its other words under that. */
export function summaryOf(schema: FormField, item: Data): Summary {
  const fields = fieldsOf(schema, item).filter(([name]) => asText(item[name]));
  // A batch is listed by the name that the API has worked out for it.
  const [titleName = ''] = item.course
    ? ['course']
    : (fields.find(([, { widget }]) => widget === 'text') ?? []);
  const details = fields.flatMap(([name, { widget, format }]) => {
    if (widget === 'date') return formatDay(asText(item[name]));
    if (format === 'time-of-day') return formatTime(asText(item[name]));
    return /text$/i.test(widget) && !format && name !== titleName ? asText(item[name]) : [];
  });
  return {
    title: asText(item[titleName]),
    detail: (isPrice(item.price) ? [...details, formatRupees(item.price.amount)] : details).join(' · '),
    picture: Object.values(item).find(isPicture),
  };
}

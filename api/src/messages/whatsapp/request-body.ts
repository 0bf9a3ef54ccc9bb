import type { FilledTemplate, Person } from './tables';

/** A file as Meta takes it: by the id of an upload, or by a public link. */
export type MetaDocument = { filename: string } & ({ id: string } | { link: string });

function parametersOf(values: FilledTemplate['body']): object[] {
  return values.map(([blank, text]) => ({
    type: 'text',
    ...(!/^\d+$/.test(blank) && { parameter_name: blank }),
    text,
  }));
}

function contentOf(text: string, template: FilledTemplate | null, document?: MetaDocument): object {
  if (template) {
    const components = [
      {
        type: 'header',
        parameters: document ? [{ type: 'document', document }] : parametersOf(template.header),
      },
      { type: 'body', parameters: parametersOf(template.body) },
    ].filter(({ parameters }) => parameters.length > 0);
    return {
      type: 'template',
      template: { name: template.name, language: { code: template.language }, components },
    };
  }
  if (document) return { type: 'document', document: { ...document, ...(text && { caption: text }) } };
  return { type: 'text', text: { body: text } };
}

/** For `POST /PHONE_NUMBER_ID/messages`. */
export function requestBody(
  { phone, userId }: Person,
  reference: string,
  ...content: Parameters<typeof contentOf>
): object {
  return {
    messaging_product: 'whatsapp',
    ...(phone ? { to: phone } : { recipient: userId }),
    biz_opaque_callback_data: reference,
    ...contentOf(...content),
  };
}

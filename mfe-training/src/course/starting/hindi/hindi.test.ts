import { conform, matchLayer, shippedLayer } from '@parkota/contract/documents';
import { kind } from '../../kind.server';

const listed = kind.documents.filter(({ data }) => data.listedAs !== 'further');
const figuresIn = (text) => (text.match(/\d+/g) ?? []).sort().join();

test.each(listed.map((one) => [one.slug, one]))(
  '%s has Hindi for every text, with no figure that the English lacks',
  (_, starting) => {
    const { data } = conform(kind.schema, starting.data, 'shape');
    const texts = matchLayer(
      kind.schema,
      data,
      shippedLayer({ ...kind, name: 'course', hasPage: true }, starting),
    );
    expect(texts.filter(({ state }) => state !== 'translated').map(({ english }) => english)).toEqual([]);
    const invented = texts.filter(({ english, translated }) => {
      const figures = figuresIn(translated?.text ?? '');
      return figures && figures !== figuresIn(english);
    });
    expect(invented.map(({ translated }) => translated.text)).toEqual([]);
  },
);

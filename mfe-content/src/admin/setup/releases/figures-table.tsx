import type { Comparison, Figures, Verdict } from '@parkota/api-contract';
import { FIGURE_ROWS, VERDICT_WORDS } from '@parkota/api-contract/rules/trials';
import type { ReactNode } from 'react';
import styled from 'styled-components';

const Grid = styled.table`
  width: 100%;
  border-spacing: 0;
  font-size: 15px;
  font-variant-numeric: tabular-nums;
  line-height: 1.4;
  overflow-wrap: normal;
  caption {
    padding-top: 10px;
    caption-side: bottom;
    color: var(--soft);
    font-size: 14px;
    text-align: start;
  }
  th,
  td {
    padding: 10px 0 10px 12px;
    border-bottom: 1px solid var(--line);
    text-align: end;
    vertical-align: top;
  }
  tr > :first-child {
    padding-left: 0;
    text-align: start;
  }
  tbody th {
    font-weight: 400;
  }
  thead th {
    color: var(--soft);
    font-size: 14px;
  }
  tbody td {
    font-weight: 600;
    white-space: nowrap;
  }
`;

const COLOURS: Partial<Record<Verdict, string>> = { better: 'var(--teal)', worse: '#a1231a' };

const VerdictWords = styled.small<{ $verdict: Verdict }>`
  display: block;
  color: ${({ $verdict }) => COLOURS[$verdict] ?? 'var(--soft)'};
  font-size: 13px;
  font-weight: ${({ $verdict }) => ($verdict in COLOURS ? 700 : 400)};
`;

interface FiguresTableProps {
  /** Each release's heading and figures. The verdicts are of the first. */
  columns: [heading: string, figures: Figures][];
  verdicts?: Comparison['verdicts'];
}

export function FiguresTable({ columns, verdicts }: FiguresTableProps): ReactNode {
  return (
    <Grid>
      <caption>
        Three visitors in four did at least as well as each figure of speed, and lower is better. Browsers
        report those, so they can be forged.
      </caption>
      <thead>
        <tr>
          <th scope="col">Figure</th>
          {columns.map(([heading]) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {FIGURE_ROWS.map(({ name, measure, words }) => {
          const verdict = measure && verdicts?.[measure];
          return (
            <tr key={name}>
              <th scope="row">
                {name}
                {verdict && <VerdictWords $verdict={verdict}>{VERDICT_WORDS[verdict]}</VerdictWords>}
              </th>
              {columns.map(([heading, figures]) => (
                <td key={heading}>{words(figures)}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </Grid>
  );
}

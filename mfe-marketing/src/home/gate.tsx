import type { ReactNode } from 'react';

function arch(x: number, base: number, width: number, height: number): string {
  const half = width / 2;
  const rise = width * 0.6;
  return `M${x} ${base}v${rise - height}c0 ${-rise * 0.6} ${half * 0.75} ${-rise * 0.6} ${half} ${-rise}c${half * 0.25} ${rise * 0.4} ${half} ${rise * 0.4} ${half} ${rise}v${height - rise}z`;
}

const MERLONS = Array.from({ length: 17 }, (_, index) => `M${66 + index * 18} 86V72l7.5-6 7.5 6v14z`).join(
  '',
);

function Tower({ x }: { x: number }): ReactNode {
  return (
    <g transform={`translate(${x})`}>
      <path
        fill="var(--blush)"
        d="M31 0h2v8c4 4 19 8 21 25l9 9H1l9-9c2-17 17-21 21-25zM12 42h5v24h-5zm17.5 0h5v24h-5zM47 42h5v24h-5z"
      />
      <path fill="var(--sandstone)" d="M0 66h64v104H0z" />
      <path fill="var(--ink)" d={arch(22, 124, 20, 35)} />
    </g>
  );
}

/** A gate in the wall of the old city, with a light in it. */
export function Gate({ className }: { className?: string }): ReactNode {
  return (
    <svg className={className} viewBox="0 0 434 170" aria-hidden>
      <path fill="var(--clay)" d={`M64 84h306v86H64z${MERLONS}`} />
      <path fill="var(--marigold)" d={arch(185, 170, 64, 75)} />
      <path fill="var(--ink)" d={arch(105, 170, 40, 55) + arch(289, 170, 40, 55)} />
      <Tower x={0} />
      <Tower x={370} />
    </svg>
  );
}

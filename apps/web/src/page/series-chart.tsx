import type { Chart } from "@claims/core";
import type { VNode } from "preact";

const WIDTH = 320;
const HEIGHT = 120;
const MARGIN = { side: 12, top: 20, bottom: 26 };

function written(value: number, unit: string): string {
  const number = value.toLocaleString("en", {
    notation: Math.abs(value) >= 1e6 ? "compact" : "standard",
    maximumFractionDigits: 2,
  });
  return unit === "%" ? `${number}%` : unit + number;
}

/** A table's series as a line, with the claim's period marked, and the claimed figure beside the real one. */
export function SeriesChart({ chart: { unit, points, period, claimed } }: { chart: Chart }): VNode {
  const values = [...points.map(({ value }) => value), ...(claimed === undefined ? [] : [claimed])];
  const low = Math.min(...values);
  const range = Math.max(...values) - low || 1;
  const x = (place: number): number => MARGIN.side + (place * (WIDTH - 2 * MARGIN.side)) / (points.length - 1);
  const y = (value: number): number =>
    HEIGHT - MARGIN.bottom - ((value - low) * (HEIGHT - MARGIN.top - MARGIN.bottom)) / range;
  const place = points.findIndex((point) => point.period === period);
  const actual = points[place]?.value ?? low;
  const caption = `● ${period}: ${written(actual, unit)}${claimed === undefined ? "" : ` ○ Claimed: ${written(claimed, unit)}`}`;
  const ends = [points[0], points.at(-1)].map((point) => point && `${point.period}: ${written(point.value, unit)}`);
  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`From ${ends.join(" to ")}`}>
        <polyline points={points.map(({ value }, index) => `${x(index)},${y(value)}`).join(" ")} />
        {points.map(({ value }, index) => (
          <circle key={index} class="actual" cx={x(index)} cy={y(value)} r={index === place ? 4.5 : 2} />
        ))}
        {claimed !== undefined && <circle class="claimed" cx={x(place)} cy={y(claimed)} r="7" />}
        <text x="0" y={HEIGHT - 4}>
          {ends[0]}
        </text>
        <text x={WIDTH} y={HEIGHT - 4} text-anchor="end">
          {ends[1]}
        </text>
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

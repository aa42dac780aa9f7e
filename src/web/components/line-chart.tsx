import 'uplot/dist/uPlot.min.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import Plot from 'uplot';
import { formatMinute } from '../../messages/format.ts';

const HEIGHT = 200;

export interface Line {
  label: string;
  /** A custom property of the style sheet, such as `--piece-I`. */
  colour: string;
  /** Null leaves a gap. */
  values: (number | null)[];
  /** Points alone, with no line between them. */
  scattered?: boolean;
}

interface LineChartProps {
  /** What the chart shows, for a screen reader. */
  description: string;
  xLabel: string;
  /** Whole numbers, rising. */
  xs: number[];
  /** They are times, in milliseconds since 1970. */
  dated?: boolean;
  lines: Line[];
  format(value: number): string;
  /** Called with the index of the point that was pressed. */
  onPick?(index: number): void;
}

const styled = (property: string) => getComputedStyle(document.documentElement).getPropertyValue(property);

const COUNTED_AXIS = { incrs: [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]) };

/** In digits alone, which need no translating. Each row is a least step between ticks, and how they are written. */
const DATED_AXIS = {
  space: 90,
  values: [
    [28 * 86_400_000, '{YYYY}. {MM}'],
    [86_400_000, '{M}/{D}'],
    [60_000, '{M}/{D} {HH}:{mm}'],
    [0, '{HH}:{mm}:{ss}'],
  ].map((row) => [...row, null, null, null, null, null, null, 1]),
};

function optionsOf({ xLabel, dated = false, lines, format }: LineChartProps, width: number): Plot.Options {
  const rule = { stroke: styled('--line'), width: 1 };
  const axis = { stroke: styled('--muted'), font: `12px ${styled('--plain')}`, grid: rule, ticks: rule };
  const series = lines.map(({ label, colour, scattered }): Plot.Series => {
    const stroke = styled(colour);
    const look = scattered
      ? { paths: () => null, points: { show: true, size: 5, fill: stroke } }
      : { width: 2, points: { show: false } };
    return { label, stroke, value: (_, value) => (value === null ? '–' : format(value)), ...look };
  });
  return {
    width,
    height: HEIGHT,
    ms: 1,
    scales: { x: { time: dated } },
    cursor: { y: false, drag: { x: false } },
    axes: [
      { ...axis, size: 30, ...(dated ? DATED_AXIS : COUNTED_AXIS) },
      { ...axis, size: 64, values: (_, splits) => splits.map(format) },
    ],
    series: [
      { label: xLabel, value: (_, value) => (value === null ? '–' : dated ? formatMinute(value) : value) },
      ...series,
    ],
  };
}

export function LineChart(props: LineChartProps) {
  const { description, xLabel, xs, lines, onPick } = props;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const plot = new Plot(optionsOf(props, element.clientWidth), [xs, ...lines.map(({ values }) => values)], element);
    plot.over.addEventListener('click', () => typeof plot.cursor.idx === 'number' && onPick?.(plot.cursor.idx));
    const observer = new ResizeObserver(() => plot.setSize({ width: element.clientWidth, height: HEIGHT }));
    observer.observe(element);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [JSON.stringify([xLabel, xs, lines])]);
  return <div class="small" ref={box} role="img" aria-label={description} />;
}

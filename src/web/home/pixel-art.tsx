const FILLS: Record<string, string> = { W: 'var(--text)', G: 'var(--line-strong)' };

/** Rows of letters, one a cell: a piece's letter for its colour, W for white, G for grey. */
export function PixelArt({ rows }: { rows: string[] }) {
  const cells = rows.flatMap((row, y) => [...row].map((letter, x) => ({ letter, x, y })));
  return (
    <svg class="pixel-art" viewBox={`0 0 ${rows[0]?.length} ${rows.length}`} aria-hidden="true">
      {cells
        .filter(({ letter }) => letter !== '.')
        .map(({ letter, x, y }) => (
          <rect
            key={`${x},${y}`}
            x={x}
            y={y}
            width=".9"
            height=".9"
            rx=".08"
            fill={FILLS[letter] ?? `var(--piece-${letter})`}
          />
        ))}
    </svg>
  );
}

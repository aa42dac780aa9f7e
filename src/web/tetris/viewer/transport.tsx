import { useComputed } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { formatDuration } from '../../../messages/format.ts';
import { viewerMessages } from '../../../messages/tetris-viewer.ts';
import { inLanguage } from '../../language.ts';
import { type Projector, SPEEDS } from './projector.ts';

const ICONS = {
  play: 'M7 4l13 8-13 8z',
  pause: 'M6 4h4v16H6zM14 4h4v16h-4z',
  previousPiece: 'M5 5h3v14H5zM19 5v14l-10-7z',
  nextPiece: 'M16 5h3v14h-3zM5 5v14l10-7z',
};

function IconButton({ name, onClick }: { name: keyof typeof ICONS; onClick(): void }) {
  const label = inLanguage(viewerMessages)[name];
  return (
    <button type="button" class="compact" aria-label={label} title={label} onClick={onClick}>
      <svg viewBox="0 0 24 24" width="18" height="18" aria-hidden="true">
        <path d={ICONS[name]} fill="currentColor" />
      </svg>
    </button>
  );
}

function useShortcuts(projector: Projector): void {
  useLayoutEffect(() => {
    function keyDown(event: KeyboardEvent) {
      const focused = (selector: string) => event.target instanceof Element && event.target.matches(selector);
      if (event.altKey || focused('select, textarea')) return;
      if (event.code === 'Space' && !focused('button, input[type=file]')) projector.toggle();
      else if (event.code === 'ArrowLeft' || event.code === 'ArrowRight')
        projector.step(event.code === 'ArrowLeft' ? -1 : 1);
      else return;
      event.preventDefault();
    }
    addEventListener('keydown', keyDown);
    return () => removeEventListener('keydown', keyDown);
  }, [projector]);
}

/** Play, pause, step, scrub and speed. Space and the arrow keys work too. */
export function Transport({ projector }: { projector: Projector }) {
  const text = inLanguage(viewerMessages);
  const { durationMs } = projector.playback;
  const clock = useComputed(() => formatDuration(projector.ms.value, 1));
  useShortcuts(projector);
  return (
    <div class="row transport">
      <IconButton name="previousPiece" onClick={() => projector.step(-1)} />
      <IconButton name={projector.playing.value ? 'pause' : 'play'} onClick={() => projector.toggle()} />
      <IconButton name="nextPiece" onClick={() => projector.step(1)} />
      <span class="number small grow">
        {clock} / {formatDuration(durationMs, 1)}
      </span>
      <select
        aria-label={text.speed}
        value={projector.speed.value}
        onChange={(event) => (projector.speed.value = Number(event.currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      <input
        type="range"
        aria-label={text.position}
        max={durationMs}
        value={projector.ms}
        onInput={(event) => projector.seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

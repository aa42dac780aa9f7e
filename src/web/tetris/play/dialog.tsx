import type { ComponentChildren } from 'preact';
import { useFocus, walkWithArrows } from '../../components/use-focus.ts';

/**
 * It takes the focus itself, so that a Space meant for one more hard drop presses no button. A screen reader
 * reads its title and the child whose id is `dialog-summary`.
 */
export function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const ref = useFocus<HTMLDivElement>();
  function keyDown(event: KeyboardEvent) {
    if (event.code === 'Enter' && event.target === ref.current)
      ref.current?.querySelector<HTMLElement>('.primary')?.click();
    else walkWithArrows(event);
  }
  return (
    <div class="backdrop">
      <div
        class="panel stack dialog"
        role="dialog"
        aria-labelledby="dialog-title"
        aria-describedby="dialog-summary"
        data-pad-menu
        tabIndex={-1}
        ref={ref}
        onKeyDown={keyDown}
      >
        <h2 id="dialog-title">{title}</h2>
        {children}
      </div>
    </div>
  );
}

import './effects.css';
import type { Lock } from '../../../tetris/events.ts';
import type { Cell, Piece } from '../../../tetris/pieces.ts';
import { preferences } from '../settings/stored.ts';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Kept, so that no frame has to ask the browser. */
let wantsStillness = reducedMotion.matches;
reducedMotion.onchange = ({ matches }) => (wantsStillness = matches);

export const wantsEffects = () => preferences.peek().display.effects && !wantsStillness;

/** What the whole field does. It goes there quickly and comes back, and never by as much as a cell. */
const JOLTS: Record<string, string> = { tetris: 'translateY(1.2%)', spin: 'rotate(1deg)', garbage: 'translateY(-1%)' };
const JOLT_MS = 240;

/** All that a calm field shows. */
const FEATS = ['tetris', 'spin', 'perfect-clear'];

const HIGHEST_COMBO = 12;
const STARTS_A_FRAME = 2;
const MOST_REPLACED = 8;

interface Effect {
  kind: string;
  style: string;
  text: string;
}

/**
 * Short motions that tell what happened. Each is an element that the style sheet moves and fades, so once it is there
 * it takes no script. Lengths are in `em`, which here is a cell.
 */
export class Effects {
  /** For one of many small fields, where a motion for every piece would be a flicker, and would cost frames. */
  calm = false;
  private layer: HTMLElement | null = null;
  /** The last of each kind, which the next replaces. */
  private readonly shown = new Map<string, HTMLElement>();
  private readonly replaced: HTMLElement[] = [];
  /** They start a few at a time, after the key's own result has been drawn. */
  private readonly waiting = new Map<string, Effect>();

  /** The `ref` of an empty element in the field. */
  readonly attach = (layer: HTMLElement | null): void => {
    this.clear();
    this.layer = layer;
  };

  clear(): void {
    for (const element of [...this.shown.values(), ...this.replaced.splice(0)]) element.remove();
    this.shown.clear();
    this.waiting.clear();
  }

  /** Call once a frame. Returns whether any started. */
  startWaiting(): boolean {
    if (this.waiting.size === 0) return false;
    if (!wantsEffects()) this.waiting.clear();
    let started = 0;
    for (const [key, effect] of this.waiting) {
      this.waiting.delete(key);
      this.start(key, effect);
      if (++started === STARTS_A_FRAME) break;
    }
    return started > 0;
  }

  /** Removing an element takes as long as adding one, so it is left to a frame with little else to do. */
  removeReplaced(): void {
    this.replaced.shift()?.remove();
  }

  /** `cells` are where the piece landed. */
  dropped(piece: Piece, cells: readonly Cell[], rows: number): void {
    const columns = cells.map((cell) => cell[0]);
    const left = Math.min(...columns);
    const width = Math.max(...columns) - left + 1;
    const top = Math.max(...cells.map((cell) => cell[1])) + 1;
    this.show('trail', `left:${left}em;bottom:${top}em;width:${width}em;height:${rows}em;color:var(--piece-${piece})`);
  }

  locked({ piece, cells, lines, spin, combo, backToBack, perfectClear }: Lock, clearedRows: readonly number[]): void {
    const [x, y] = cells[1] ?? [0, 0];
    const atPiece = `left:${x}em;bottom:${y}em;`;
    if (lines === 0) {
      const copies = cells.map((cell) => `${cell[0] - x}em ${y - cell[1]}em`);
      this.show('flash', `${atPiece}box-shadow:${copies}`);
    }
    for (const [index, row] of clearedRows.entries())
      this.show('burst', `bottom:${row}em;color:var(--piece-${piece})`, '', `burst ${index}`);
    if (spin !== 'none') this.show('spin', atPiece);
    else if (lines === 4) this.show('tetris', `bottom:${clearedRows.at(-1)}em`);
    if (backToBack) this.show('back-to-back');
    if (combo) this.show('combo', `bottom:${y}em;--rise:${Math.min(combo, HIGHEST_COMBO)}`, `×${combo}`);
    if (perfectClear) this.show('perfect-clear');
  }

  garbageCame(): void {
    this.show('incoming');
  }

  garbageRose(rows: number): void {
    this.show('garbage', `height:${rows}em`);
  }

  private show(kind: string, style = '', text = '', key = kind): void {
    if (!this.calm || FEATS.includes(kind)) this.waiting.set(key, { kind, style, text });
  }

  private start(key: string, { kind, style, text }: Effect): void {
    const element = document.createElement('i');
    element.className = `effect-${kind}`;
    element.style.cssText = style;
    element.textContent = text;
    const last = this.shown.get(key);
    if (last && this.replaced.push(last) > MOST_REPLACED) this.removeReplaced();
    this.shown.set(key, element);
    this.layer?.append(element);
    const transform = JOLTS[kind];
    if (transform && !this.calm) this.layer?.parentElement?.animate([{ transform, offset: 0.2 }], JOLT_MS);
  }
}

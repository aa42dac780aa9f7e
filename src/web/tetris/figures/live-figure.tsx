import { type FigureName, formatFigure } from '../../../tetris/figures.ts';
import type { Scene } from '../tetrion/scene.ts';
import { LiveText } from '../tetrion/use-live.tsx';

export function LiveFigure({ scene, name }: { scene: Scene; name: FigureName }) {
  return (
    <LiveText scene={scene} stage="words" read={() => scene.counts} format={(counts) => formatFigure(name, counts)} />
  );
}

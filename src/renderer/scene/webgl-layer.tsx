import { Canvas, useThree, type CanvasProps } from '@react-three/fiber';
import { memo, useEffect } from 'react';
import { CatchErrors } from '../ui/catch-errors';
import type { SceneController } from './controller';
import { WebglSceneRenderer } from './webgl/webgl-renderer';

function RendererBinding({ scene }: { scene: SceneController }): null {
  const gl = useThree((state) => state.gl);
  const graph = useThree((state) => state.scene);
  const size = useThree((state) => state.size);
  const dpr = useThree((state) => state.viewport.dpr);

  // Nothing is disposed of, since the canvas gives up its whole context when it goes.
  useEffect(() => {
    const renderer = new WebglSceneRenderer((camera) => gl.render(graph, camera));
    const canvas = gl.domElement;
    const lose = (): void => scene.drawWith(undefined, 'lost');
    const restore = (): void => scene.drawWith({ renderer, canvas });
    graph.add(renderer.group);
    canvas.addEventListener('webglcontextlost', lose);
    canvas.addEventListener('webglcontextrestored', restore);
    restore();
    return () => {
      canvas.removeEventListener('webglcontextlost', lose);
      canvas.removeEventListener('webglcontextrestored', restore);
      scene.drawWith(undefined);
      graph.remove(renderer.group);
    };
  }, [gl, graph, scene]);

  // A canvas is wiped when it is resized.
  useEffect(() => scene.invalidate(), [scene, size, dpr]);
  return null;
}

let supported: boolean | undefined;

export function hasWebgl(): boolean {
  if (supported === undefined) {
    const context = document.createElement('canvas').getContext('webgl2');
    context?.getExtension('WEBGL_lose_context')?.loseContext();
    supported = Boolean(context);
  }
  return supported;
}

const CANVAS: CanvasProps = { frameloop: 'never', dpr: [1, 2], resize: { offsetSize: true }, flat: true, linear: true };

/** The controller decides when to draw, since the labels and the flat plot need the same frames. */
export const WebglLayer = memo(function WebglLayer({ scene }: { scene: SceneController }) {
  return (
    <CatchErrors onError={() => scene.drawWith(undefined, 'missing')}>
      <Canvas className="scene-layer" {...CANVAS} aria-hidden>
        <RendererBinding scene={scene} />
      </Canvas>
    </CatchErrors>
  );
});

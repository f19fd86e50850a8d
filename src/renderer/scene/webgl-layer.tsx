import { Canvas, useThree } from '@react-three/fiber';
import { Component, memo, useEffect, type ReactNode } from 'react';
import type { Stage } from './controller';
import { WebglPen } from './webgl/webgl-renderer';

function Painter({ stage }: { stage: Stage }): null {
  const gl = useThree((state) => state.gl);
  const scene = useThree((state) => state.scene);
  const size = useThree((state) => state.size);
  const dpr = useThree((state) => state.viewport.dpr);

  useEffect(() => {
    const pen = new WebglPen((camera) => gl.render(scene, camera));
    const canvas = gl.domElement;
    const lose = (): void => stage.drawWith(undefined, 'lost');
    const restore = (): void => stage.drawWith({ pen, canvas });
    scene.add(pen.group);
    canvas.addEventListener('webglcontextlost', lose);
    canvas.addEventListener('webglcontextrestored', restore);
    restore();
    return () => {
      canvas.removeEventListener('webglcontextlost', lose);
      canvas.removeEventListener('webglcontextrestored', restore);
      stage.drawWith(undefined);
      scene.remove(pen.group);
      pen.dispose();
    };
  }, [gl, scene, stage]);

  // A canvas is wiped when it is resized.
  useEffect(() => stage.invalidate(), [stage, size, dpr]);
  return null;
}

class Guard extends Component<{ stage: Stage; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(): void {
    this.props.stage.drawWith(undefined, 'missing');
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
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

/** The stage decides when to draw, since the labels and the flat plot need the same frames. */
export const WebglLayer = memo(function WebglLayer({ stage }: { stage: Stage }) {
  return (
    <Guard stage={stage}>
      <Canvas
        className="scene-layer"
        frameloop="never"
        dpr={[1, 2]}
        resize={{ offsetSize: true }}
        flat
        linear
        aria-hidden
      >
        <Painter stage={stage} />
      </Canvas>
    </Guard>
  );
});

import { add, scale, type Vec } from '../../../shared/base/space/vector';
import type { Viewport } from '../camera/viewport';
import { HULLS } from './hulls';
import { BACKDROP, cssOf, type Rgb } from './colours';
import type { Disc, Hull, SceneLine, SceneRenderer } from './renderer';

export class FlatRenderer implements SceneRenderer {
  private viewport?: Viewport;

  constructor(private readonly context: CanvasRenderingContext2D) {}

  begin(viewport: Viewport): void {
    this.viewport = viewport;
    this.context.fillStyle = BACKDROP;
    this.context.fillRect(0, 0, viewport.width, viewport.height);
  }

  line(from: Vec, to: Vec, { colour, width, dash, glowing }: SceneLine, alpha: number, endAlpha = alpha): void {
    const { context, viewport } = this;
    const [start, end] = [viewport?.project(from), viewport?.project(to)];
    if (!start || !end) return;
    context.strokeStyle = cssOf(colour, ((alpha + endAlpha) / 2) * (glowing ? 0.4 : 1));
    context.lineWidth = glowing ? width / 2 : width;
    context.setLineDash(dash ? [dash * 0.6, dash * 0.4] : []);
    context.beginPath();
    context.moveTo(start.x, start.y);
    context.lineTo(end.x, end.y);
    context.stroke();
    context.setLineDash([]);
  }

  disc(kind: Disc, centre: Vec, radius: number, colour: Rgb, alpha: number): void {
    const { context } = this;
    const at = this.viewport?.project(centre);
    if (!at) return;
    context.beginPath();
    if (kind === 'cross') {
      for (const side of [-radius, radius]) {
        context.moveTo(at.x - radius, at.y - side);
        context.lineTo(at.x + radius, at.y + side);
      }
    } else context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
    if (kind === 'glow') {
      const fading = context.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius * 0.7);
      fading.addColorStop(0, cssOf(colour, alpha * 0.7));
      fading.addColorStop(1, cssOf(colour, 0));
      context.fillStyle = fading;
      return context.fill();
    }
    const fill = { bubble: 0.04, fireball: 0.3, world: 1, dot: 1, ring: 0, cross: 0 }[kind];
    this.paint(colour, alpha * fill, alpha * (kind === 'bubble' ? 0.5 : 1));
  }

  hull(shape: Hull, position: Vec, [east, north]: Vec, radius: number, colour: Rgb, fill: number): void {
    const { context, viewport } = this;
    const at = viewport?.project(position);
    const ahead = viewport?.project(add(position, scale([east, north, 0], viewport.perPixel(position))));
    if (!at || !ahead) return;
    const angle = Math.atan2(ahead.x - at.x, at.y - ahead.y);
    const [sine, cosine] = [Math.sin(angle) * radius, Math.cos(angle) * radius];
    context.beginPath();
    for (const [x, y] of HULLS[shape].outline) {
      context.lineTo(at.x + x * cosine + y * sine, at.y + x * sine - y * cosine);
    }
    context.closePath();
    this.paint(colour, fill, 1);
  }

  private paint(colour: Rgb, fill: number, outline: number): void {
    const { context } = this;
    context.fillStyle = cssOf(colour, fill);
    context.strokeStyle = cssOf(colour, outline);
    context.lineWidth = 1.3;
    context.fill();
    context.stroke();
  }
}

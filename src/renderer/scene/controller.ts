import { createStore } from 'zustand/vanilla';
import { fixFrom } from '../../shared/base/space/direction';
import { fixText } from '../../shared/base/space/notation';
import { distance } from '../../shared/base/space/vector';
import { INK, tableCorners, type Marker, type Plot, type PlotStroke } from '../../shared/team/replay/plot';
import { Hub } from './camera/ring-centre';
import { Lens, type ScreenPoint } from './camera/viewport';
import { ANGLES, framing, type Angle, type Pose } from './camera/pose';
import { panned, Rig } from './camera/motion';
import { markHub } from './drawing/draw-plane';
import { drawPlot } from './drawing/draw-plot';
import { FlatPen } from './drawing/flat-renderer';
import { Lettering } from './drawing/label-writer';
import type { ScenePen } from './drawing/renderer';
import type { Sketch } from './drawing/draw-context';

/** What the scene's buttons and notices show. */
interface StageState {
  readonly selected?: string;
  readonly following?: string;
  /** The measuring line runs from this marker to the selected one. */
  readonly measuringFrom?: string;
  readonly trouble?: 'missing' | 'lost';
  /** Who placed the camera last. A fitted one is fitted again when the picture changes size. */
  readonly camera: 'fitted' | 'hand' | 'director';
}

const PICK_PIXELS = 22;

/** A plot, a camera and the canvases. It draws a frame when one of them changes, and otherwise does nothing. */
export class Stage {
  readonly state = createStore<StageState>(() => ({ camera: 'fitted' }));
  readonly rig = new Rig();
  plot: Plot = { markers: [] };
  private readonly lettering = new Lettering();
  private readonly hub = new Hub();
  private webgl?: { readonly pen: ScenePen; readonly canvas: HTMLCanvasElement };
  private overlay?: CanvasRenderingContext2D;
  private size = { width: 0, height: 0 };
  private director?: (aspect: number) => Pose;
  private frame?: number;
  private lastFrame?: number;

  constructor(angle: Angle = 'oblique') {
    this.rig.cutTo({ ...this.rig.goal, ...ANGLES[angle] });
    this.state.subscribe(() => this.invalidate());
  }

  get lens(): Lens {
    return new Lens(this.rig.pose, this.size.width, this.size.height);
  }

  get aspect(): number {
    return this.size.height > 0 ? this.size.width / this.size.height : 1;
  }

  /** Returns what undoes it. */
  mount(overlay: HTMLCanvasElement): () => void {
    this.overlay = overlay.getContext('2d') ?? undefined;
    const observer = new ResizeObserver(() => {
      this.size = { width: overlay.clientWidth, height: overlay.clientHeight };
      this.refit();
      this.invalidate();
    });
    const refont = (): void => {
      this.lettering.forgetWidths();
      this.invalidate();
    };
    observer.observe(overlay);
    document.fonts.addEventListener('loadingdone', refont);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', refont);
      this.overlay = undefined;
    };
  }

  drawWith(webgl: Stage['webgl'], trouble?: StageState['trouble']): void {
    this.webgl = webgl;
    this.state.setState({ trouble });
    if (!trouble) return;
    this.rig.cutTo({ ...this.rig.goal, ...ANGLES.top });
    this.refit();
  }

  show(plot: Plot): void {
    const first = this.plot.markers.length === 0;
    this.plot = plot;
    if (first) this.refit();
    this.invalidate();
  }

  marker(id: string | undefined): Marker | undefined {
    return id === undefined ? undefined : this.plot.markers.find((marker) => marker.id === id);
  }

  select(id: string | undefined): void {
    this.state.setState({ selected: id });
  }

  /** The markers under a point, nearest to it first. */
  markersAt({ x, y }: ScreenPoint): Marker[] {
    const { lens } = this;
    const gap = (at?: ScreenPoint): number => (at ? Math.hypot(at.x - x, at.y - y) : Infinity);
    return this.plot.markers
      .map((marker) => ({ marker, pixels: gap(lens.project(marker.position)) }))
      .filter(({ pixels }) => pixels < PICK_PIXELS * lens.zoom)
      .sort((a, b) => a.pixels - b.pixels)
      .map(({ marker }) => marker);
  }

  fit(angle?: Angle): void {
    this.rig.glideTo(this.fitted({ ...this.rig.goal, ...(angle && ANGLES[angle]) }));
    this.state.setState({ camera: 'fitted', following: undefined });
  }

  /** Until the user moves the camera, it moves by itself when the plot has outgrown the picture or shrunk in it. */
  keepFitted(): void {
    if (this.state.getState().camera !== 'fitted') return;
    const [was, wanted] = [this.rig.goal, this.fitted(this.rig.goal)];
    const shift = distance(was.centre, wanted.centre) + Math.abs(was.span - wanted.span);
    if (shift > was.span * 0.15) this.fit();
  }

  /** By shares of the span. It lets go of what it was following. */
  pan(right: number, up: number, how: 'cut' | 'glide'): void {
    this.state.setState({ following: undefined });
    this.steer((pose) => panned(pose, right, up), how);
  }

  /** Moves the camera for the user: at once under a pointer, and gliding for a key. */
  steer(change: (pose: Pose) => Pose, how: 'cut' | 'glide'): void {
    if (how === 'cut') this.rig.cutTo(change(this.rig.pose));
    else this.rig.glideTo(change(this.rig.goal));
    this.state.setState({ camera: 'hand' });
  }

  /** Has a director place the camera in every frame, until the user moves it. */
  handOver(director: Stage['director']): void {
    this.director = director;
    if (director && this.size.height > 0) this.rig.glideTo(director(this.aspect));
    if (director) this.state.setState({ camera: 'director', following: undefined });
    else if (this.state.getState().camera === 'director') this.state.setState({ camera: 'hand' });
  }

  /** The line between the two markers being measured, in the game's notation. */
  measure(): PlotStroke | undefined {
    const { measuringFrom, selected } = this.state.getState();
    const [from, to] = [this.marker(measuringFrom), this.marker(selected)];
    if (!from || !to || from === to) return undefined;
    const label = fixText(fixFrom(from.position, to.position));
    return { style: 'measure', points: [from.position, to.position], colour: INK.plain, label };
  }

  invalidate(): void {
    this.frame ??= requestAnimationFrame((now) => {
      const seconds = (now - (this.lastFrame ?? now - 16)) / 1000;
      this.frame = undefined;
      this.draw(seconds);
      this.lastFrame = this.frame === undefined ? undefined : now;
    });
  }

  /** Draws now, as if some seconds had passed since the last frame. */
  draw(seconds: number): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
    const { overlay, rig, plot } = this;
    const { selected, following, trouble, camera } = this.state.getState();
    if (!overlay || this.size.width === 0 || this.size.height === 0) return;
    const pen = this.webgl?.pen ?? (trouble && new FlatPen(overlay));
    if (!pen) return;
    const followed = this.marker(following);
    if (followed) rig.goal = { ...rig.goal, centre: followed.position };
    if (camera === 'director' && this.director) rig.goal = this.director(this.aspect);
    rig.advance(seconds);
    const { lens } = this;
    const sketch: Sketch = { pen, lens, hub: this.hub.advance(plot, lens, seconds), labels: [] };
    if (this.hub.adrift) markHub(sketch);
    const measure = this.measure();
    wipe(overlay, lens);
    pen.begin(lens);
    drawPlot(sketch, measure ? { ...plot, strokes: [...(plot.strokes ?? []), measure] } : plot, selected);
    pen.finish();
    this.lettering.write(overlay, sketch.labels, lens);
    if (rig.gliding || this.hub.sliding) this.invalidate();
  }

  /** Draws a frame and copies it, labels and all. WebGL keeps a frame only until the browser next paints. */
  copyTo(context: CanvasRenderingContext2D, height: number, seconds: number): void {
    this.draw(seconds);
    for (const layer of [this.webgl?.canvas, this.overlay?.canvas]) {
      if (layer) context.drawImage(layer, 0, 0, context.canvas.width, height);
    }
  }

  private refit(): void {
    if (this.state.getState().camera === 'fitted') this.rig.cutTo(this.fitted(this.rig.goal));
  }

  private fitted(pose: Pose): Pose {
    const { markers, table } = this.plot;
    const points = markers.filter(({ shape }) => shape !== 'wreck').map(({ position }) => position);
    return framing([...points, ...(table ? tableCorners(table) : [])], pose, this.aspect);
  }
}

function wipe(context: CanvasRenderingContext2D, { width, height }: Lens): void {
  const { canvas } = context;
  const ratio = Math.min(2, devicePixelRatio);
  const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
  if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, width, height);
}

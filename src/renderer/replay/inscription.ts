import { INK } from '../../shared/replay/plot';
import { captionsAt, instantAt } from '../../shared/replay/show';
import type { Story } from '../../shared/replay/story';
import { fontOf } from '../scene/lettering';
import { cssOf, inkOf } from '../scene/pen';
import type { Player } from './player';

export const viewpointText = (story: Story, belief?: Story): string =>
  belief
    ? `The truth, and what ${belief.team} believed`
    : story.team === undefined
      ? 'The truth'
      : `As ${story.team} knew it`;

/** Writes the title and captions into a picture or a frame of video. On the screen they are HTML. */
export function inscribe(context: CanvasRenderingContext2D, player: Player): void {
  const { show, seconds, belief } = player.state.getState();
  const { width, height } = context.canvas;
  const unit = Math.max(11, Math.min(width / 85, height / 42));
  const write = (text: string, y: number, size: number, colour: string, x = unit * 1.4): void => {
    context.font = fontOf(size * unit);
    context.fillStyle = colour;
    context.fillText(text, x, y, width - x - unit);
  };
  context.textBaseline = 'middle';
  write(show.story.game, unit * 2, 1.5, INK.plain);
  write(`Turn ${instantAt(show, seconds).turn} · ${viewpointText(show.story, belief)}`, unit * 3.7, 0.95, '#a9b6cb');
  captionsAt(show, seconds)
    .reverse()
    .forEach(({ beat }, fromLast) => {
      const y = height - unit * (2 + fromLast * 1.9);
      context.fillStyle = cssOf(inkOf(beat.colour ?? INK.plain));
      context.fillRect(unit * 1.4, y - unit * 0.65, unit / 5, unit * 1.3);
      write(beat.text, y, 1.1, INK.plain, unit * 2.2);
    });
}

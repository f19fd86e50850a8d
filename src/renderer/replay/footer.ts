import { INK } from '../../shared/team/replay/plot';
import { captionsAt, instantAt } from '../../shared/team/replay/timeline';
import type { Story } from '../../shared/team/replay/story';
import { BACKDROP, shownColour } from '../scene/drawing/colours';
import { fontOf } from '../scene/drawing/label-writer';
import type { PictureFooter } from '../scene/picture';
import type { Playback } from './playback/playback';

export function viewpointText(story: Story, belief?: Story): string {
  if (belief) return `The truth, and what ${belief.team} believed`;
  return story.team === undefined ? 'The truth' : `As ${story.team} knew it`;
}

// These lengths are in units of the font size, which grows with the picture.
const LINE = 1.7;
const MARGIN = 1.2;
const CAPTIONS_FROM = 24;
const HEIGHT = 6.2;

const unitFor = (width: number): number => width / 85;

/** The titles and captions are HTML on the screen, so a picture or a video needs them drawn. */
export const footerOf = (playback: Playback): PictureFooter => ({
  heightFor: (width) => HEIGHT * unitFor(width),

  write(context, top) {
    const { show, seconds, belief } = playback.state.getState();
    const { width, height } = context.canvas;
    const unit = unitFor(width);
    const middleOf = (line: number): number => (top + height) / 2 + (line - 1) * LINE * unit;
    const write = (text: string, line: number, colour: string, from: number, to: number): void => {
      context.fillStyle = colour;
      context.fillText(text, from * unit, middleOf(line), (to - from) * unit);
    };
    context.fillStyle = BACKDROP;
    context.fillRect(0, top, width, height - top);
    context.textBaseline = 'middle';
    context.font = fontOf(1.1 * unit);

    const titles = [show.story.game, `Turn ${instantAt(show, seconds).turn}`, viewpointText(show.story, belief)];
    titles.forEach((text, line) => write(text, line, '#a9b6cb', MARGIN, CAPTIONS_FROM - MARGIN));
    captionsAt(show, seconds).forEach(({ beat }, line) => {
      context.fillStyle = shownColour(beat.colour);
      context.fillRect(CAPTIONS_FROM * unit, middleOf(line) - unit * 0.65, unit / 5, unit * 1.3);
      write(beat.text, line, INK.plain, CAPTIONS_FROM + 0.8, width / unit - MARGIN);
    });
  },
});

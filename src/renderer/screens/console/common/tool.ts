import type { ComponentType } from 'react';
import { create } from 'zustand';
import type { ExplainTopic } from '../../../../shared/control/explain/working';
import type { Game } from '../../../../shared/model/game/game';
import type { DialogSize } from '../../../ui/dialog';

export interface ToolProps {
  readonly game: Game;
  /** Closes a dialog, or hands the keyboard back from a panel to card entry. */
  readonly close: () => void;
}

export interface Tool {
  /** A word or two: it is a tab, a menu item and a line of the key list. */
  readonly title: string;
  /** It may be `lazy(...)`: the frame waits for it, and outlives its crash. */
  readonly Component: ComponentType<ToolProps>;
}

interface OpenedTool extends Tool {
  readonly id: string;
  /** The console binds and lists the key that opens it. */
  readonly key?: string;
  /** Words besides its title that find it in the list of commands. */
  readonly words?: string;
}

export interface PanelTool extends OpenedTool {
  /** It fills its tab to the edges, with no padding. */
  readonly flush?: boolean;
}

export interface DialogTool extends OpenedTool {
  readonly size?: DialogSize;
}

/** A figure on the screen whose working a referee may ask for. */
export interface FigureToExplain {
  readonly topic: ExplainTopic;
  readonly vessel: string;
  /** The team whose chance of detecting it is meant. */
  readonly team?: string;
}

/** What each tool may be opened with, by its id. A tool adds its own line with `declare module '../common/tool'`. */
export interface ToolRequests {
  explain: FigureToExplain;
  stations: 'messages' | 'designs';
}

type RequestFor<Id> = Id extends keyof ToolRequests ? ToolRequests[Id] : never;

interface Opening {
  readonly id: string;
  readonly request?: unknown;
}

/** The latest call of `openTool`. The console's frame watches it. */
export const useOpening = create<{ opening?: Opening }>(() => ({}));

export function openTool<Id extends string>(id: Id, request?: RequestFor<Id>): void {
  useOpening.setState({ opening: { id, request } });
}

/** What the open tool was opened with: nothing, if that was by its key or the menu. */
export const useToolRequest = <Id extends keyof ToolRequests>(id: Id): ToolRequests[Id] | undefined =>
  useOpening(({ opening }) => (opening?.id === id ? opening.request : undefined)) as ToolRequests[Id] | undefined;

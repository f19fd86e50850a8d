import type { ConsoleTool } from '../common/tool';
import { Desk } from './desk';
import { WeaponsBar } from './weapons-bar';
import './desk.css';

export default [
  {
    id: 'desk',
    title: 'Desk',
    place: 'panel',
    key: 'Alt+F',
    words: 'fire laser shot shoot dismiss detonate torpedo declare declarations',
    order: 20,
    Component: Desk,
  },
  { id: 'weapons', title: 'Weapons', place: 'bar', order: 20, Component: WeaponsBar },
] satisfies ConsoleTool[];

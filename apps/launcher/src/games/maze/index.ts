import { gameScreen } from '../../shell/game/screen.js';
import { card } from './card.js';
import { categoryName } from './categories.js';
import { text } from './messages/index.js';
import { rules } from './rules.js';
import { setupForm } from './setup-form.js';
import { mount } from './view.js';

const { errors, help } = text;

export const screen = gameScreen({ card, rules, setupForm, errors, help, categoryName, mount });

import { gameScreen } from '../../shell/game/screen.js';
import { card } from './card.js';
import { text } from './messages/index.js';
import { rules } from './rules.js';
import { categoryName, setupForm } from './setup-form.js';
import { mount } from './view.js';

export const screen = gameScreen({
  card,
  rules,
  setupForm,
  errors: text.errors,
  help: text.help,
  categoryName,
  mount,
});

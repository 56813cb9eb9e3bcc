import { inPlayersLanguage } from '../../../host/language.js';
import { en } from './en.js';

export const text = inPlayersLanguage({ en, 'zh-Hans': en, 'zh-Hant': en });

import * as v from 'valibot';
import { Settings } from '../../platform/storage/settings.js';

export const settings = new Settings('gomoku', {
  coordinates: v.fallback(v.boolean(), true),
  moveNumbers: v.fallback(v.boolean(), false),
  forbiddenPoints: v.fallback(v.boolean(), true),
  aimFirst: v.fallback(v.boolean(), true),
});

import { expect, it } from 'vitest';
import { preferredLanguage } from './language.js';

it.each([
  [['en-GB', 'zh-CN'], 'en'],
  [['zh'], 'zh-Hans'],
  [['zh-SG'], 'zh-Hans'],
  [['zh-TW'], 'zh-Hant'],
  [['zh-HK'], 'zh-Hant'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['fr', 'not a tag', 'zh-Hant'], 'zh-Hant'],
  [['fr'], 'en'],
  [[], 'en'],
])('speaks to a browser that asks for %j in %s', (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});
